chicane_add_test(output SOURCES test-output.c LIBRARIES chicane-base)
chicane_add_test(cli-files SOURCES test-cli-files.c LIBRARIES chicane-base)
add_dependencies(test-cli-files chicane-cli)
chicane_add_test(record SOURCES test-record.c LIBRARIES chicane-base)
