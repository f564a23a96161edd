# SDCC 4.5 tests A against a byte in memory with SUB, and then uses A as if it still held its value:
# `if (old != new) old = new;` stores the difference. The fault is in the code generator, so no option
# avoids it. This makes each such SUB a CP, which has the same flags, size and time. A real
# subtraction is left alone, since its result is always stored or tested before any branch.
# FROM is the compiler's assembly, with its comments; TO is the file to write.
file(READ ${FROM} code)

set(comments "(;[^\n]*\n)*")
set(operand "\ta, ?[-0-9 ]*\\((hl|ix|iy)\\)\n")
set(branch "(;[^\n]*\n|\tpop\t[^a\n]*\n)*\t(jr|jp|ret|call)\tN?Z[^\n]*\n")

# Two of SDCC's peephole rules use the zero that such a SUB leaves.
if(code MATCHES "\tsub${operand}${branch}${comments}(\t[^\n]*\n${comments})?;[^\n]*just been tested")
  message(FATAL_ERROR "${FROM} has a comparison that cannot be mended. Put its sides in locals:\n"
                      "${CMAKE_MATCH_0}")
endif()

# It also adds 256 to a value that it knows to fit a byte without first clearing the high byte.
set(notes "(;\t[^\n]*\n)*")
foreach(pair lh ed cb)
  string(REGEX MATCHALL "[a-z]" halves ${pair})
  list(POP_FRONT halves low high)
  if(code MATCHES "\tld\t${low}, [a-z]\n${notes};\tgenPlus\n\tinc\t${high}\n")
    message(FATAL_ERROR "${FROM} adds 256 to a byte, which SDCC 4.5 gets wrong. Use | instead:\n"
                        "${CMAKE_MATCH_0}")
  endif()
endforeach()

string(REGEX REPLACE "\tsub(${operand}${branch})" "\tcp\\1" code "${code}")
file(WRITE ${TO} "${code}")
