# The linker lets areas overlap, so this fails the build instead. CODE, DATA, HOT and SCREENS are
# each a start and an end; MAP is the linker's map.
file(READ ${MAP} map)

function(area_length name result)
  string(REGEX MATCH "([0-9A-F]+) +l__${name}[ \n]" found "${map}")
  math(EXPR length "0x${CMAKE_MATCH_1}")
  set(${result} ${length} PARENT_SCOPE)
endfunction()

foreach(name CODE DATA HOT SCREENS)
  area_length(${name} length)
  list(GET ${name} 0 start)
  list(GET ${name} 1 end)
  math(EXPR over "${start} + ${length} - ${end}")
  if(over GREATER 0)
    message(FATAL_ERROR "The racer's ${name} area is ${over} bytes too long")
  endif()
endforeach()

area_length(INITIALIZED length)
if(length GREATER 0)
  message(FATAL_ERROR "The racer has a variable with an initial value, which nothing would set")
endif()
