# Stops with the packages to install, unless every one of the named packages was found.
function(deltadag_require)
  file(STRINGS ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/packages.txt rows REGEX "^[a-z]")
  foreach(name IN LISTS ARGN)
    if(NOT ${name}_FOUND)
      string(REGEX MATCH "[a-z]+ +${name} +([^ ]+) +([^ ]+) +([^ ]+) +([^ ;]+)" row "${rows}")
      string(APPEND missing " ${name}")
      foreach(column 1 2 3 4)
        string(APPEND packages_${column} " ${CMAKE_MATCH_${column}}")
      endforeach()
    endif()
  endforeach()
  if(missing)
    message(FATAL_ERROR "deltadag cannot find:${missing}. Install with one of these, and try again.\n"
      "  Debian, Ubuntu: sudo apt install${packages_1}\n"
      "  Fedora:         sudo dnf install${packages_2}\n"
      "  macOS:          brew install${packages_3}\n"
      "  conda:          conda install -c conda-forge${packages_4}\n")
  endif()
endfunction()
