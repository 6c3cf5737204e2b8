# find_package(incgraph) gives incgraph::graph, incgraph::analyzer, incgraph::incgraph and incgraph_add_check().
# With COMPONENTS program it gives the function alone, and needs none of the libraries' dependencies.
include(${CMAKE_CURRENT_LIST_DIR}/add_check.cmake)
if(incgraph_FIND_COMPONENTS STREQUAL "program")
  find_program(INCGRAPH_PROGRAM incgraph REQUIRED
               HINTS ${CMAKE_CURRENT_LIST_DIR}/../../../bin ${CMAKE_CURRENT_LIST_DIR}/../../../../bin)
else()
  include(${CMAKE_CURRENT_LIST_DIR}/dependencies.cmake)
  include(${CMAKE_CURRENT_LIST_DIR}/targets.cmake)
endif()
