# Fails if the rules call a function whose last digit differs between platforms.
execute_process(COMMAND ${NM} --undefined-only ${LIBRARY} OUTPUT_VARIABLE symbols
    COMMAND_ERROR_IS_FATAL ANY)
set(inexact "a?sinh?|a?cosh?|a?tanh?|atan2|sincos|exp|exp2|exp10|expm1|log|log2|log10|log1p|pow|cbrt|hypot|erfc?|[lt]gamma|rand|time|clock")
if(NOT symbols MATCHES "_Zn[a-z]")
    message(FATAL_ERROR "${NM} does not even list operator new, so its output is not understood.")
elseif(symbols MATCHES "[ \n]_*(${inexact})[fl]?(_finite)?\n")
    message(FATAL_ERROR "The core library calls ${CMAKE_MATCH_1}.")
endif()
