find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(incgraph ${sources})
add_executable(incgraph::incgraph ALIAS incgraph)
target_link_libraries(incgraph PRIVATE incgraph::analyzer CLI11::CLI11)
set_source_files_properties(parser.cpp PROPERTIES COMPILE_DEFINITIONS INCGRAPH_VERSION="${PROJECT_VERSION}")
set_target_properties(incgraph PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# The system's C++ library may be older than the compiler's. Ours stays private, as the system's shared
# libraries bring their own.
if(NOT INCGRAPH_SANITIZE)
  target_link_options(incgraph PRIVATE -static-libstdc++ LINKER:--exclude-libs,libstdc++.a)
endif()
