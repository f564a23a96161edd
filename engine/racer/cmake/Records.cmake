# Writes records.inc, which gives the assembly `Type.field` and `sizeof.Type` for every struct in the
# racer's headers, as SDCC lays it out. Fails if the host's compiler lays out a shared one otherwise.
# SOURCE is the racer's folder; SDCC and HOST_CC are the compilers, and OPTIONS are for both.
cmake_minimum_required(VERSION 3.20)

set(shared_headers sound/jukebox.h layout.h memory.h moods.h saves.h surroundings.h screens/data.h
                   garage.h walls/tables.h)

# Adds to the lists `symbols` and `expressions` for each struct in a header.
function(find_records header)
  file(READ ${SOURCE}/${header} text)
  string(REGEX REPLACE "/\\*([^*]|\\*+[^*/])*\\*+/" "" text "${text}")
  # Brackets and semicolons mean something in CMake's lists.
  string(REGEX REPLACE "\\[[^]]*\\]" "" text "${text}")
  string(REPLACE ";" "," text "${text}")
  string(REGEX MATCHALL "typedef struct {[^{}]*} [A-Za-z0-9]+" records "${text}")
  foreach(record ${records})
    string(REGEX MATCH "[A-Za-z0-9]+$" type "${record}")
    list(APPEND symbols sizeof.${type})
    list(APPEND expressions "sizeof(${type})")
    string(REGEX MATCHALL "[A-Za-z0-9_]+," fields "${record}")
    string(REPLACE "," "" fields "${fields}")
    foreach(field ${fields})
      list(APPEND symbols ${type}.${field})
      list(APPEND expressions "offsetof(${type}, ${field})")
    endforeach()
  endforeach()
  set(symbols ${symbols} PARENT_SCOPE)
  set(expressions ${expressions} PARENT_SCOPE)
endfunction()

file(GLOB_RECURSE headers RELATIVE ${SOURCE} ${SOURCE}/*.h)
set(measures "#include <stddef.h>\n")
set(checks "#include <stddef.h>\n")
set(all_symbols "")
set(all_expressions "")
set(shared_expressions "")
foreach(header ${headers})
  set(symbols "")
  set(expressions "")
  find_records(${header})
  if(symbols)
    string(APPEND measures "#include \"${header}\"\n")
    list(APPEND all_symbols ${symbols})
    list(APPEND all_expressions ${expressions})
  endif()
  if(header IN_LIST shared_headers)
    string(APPEND checks "#include \"${header}\"\n")
    list(APPEND shared_expressions ${expressions})
  endif()
endforeach()

list(JOIN all_expressions ",\n" table)
file(WRITE records.c "${measures}const unsigned records[] = {\n${table}};\n")
execute_process(COMMAND ${SDCC} -mz80n --std-c11 -I${SOURCE} ${OPTIONS} -S records.c -o records.asm
                COMMAND_ERROR_IS_FATAL ANY)
file(STRINGS records.asm values REGEX "^\t\\.dw")
list(TRANSFORM values REPLACE "[^#]*#" "")

set(equates "")
foreach(symbol expression value IN ZIP_LISTS all_symbols all_expressions values)
  string(APPEND equates "${symbol} = ${value}\n")
  if(expression IN_LIST shared_expressions)
    string(APPEND checks
           "_Static_assert(${expression} == ${value}, \"the two compilers differ on ${symbol}\");\n")
  endif()
endforeach()

file(WRITE records-on-host.c "${checks}")
execute_process(COMMAND ${HOST_CC} -I${SOURCE} ${OPTIONS} -fsyntax-only records-on-host.c
                COMMAND_ERROR_IS_FATAL ANY)
file(WRITE records.inc "${equates}")
