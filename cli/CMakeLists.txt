find_package(CLI11 REQUIRED)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_executable(incgraph ${sources})
target_link_libraries(incgraph PRIVATE incgraph::analyzer CLI11::CLI11)
target_link_options(incgraph PRIVATE -Wl,--unresolved-symbols=ignore-all -no-pie)
set_source_files_properties(parser.cpp PROPERTIES COMPILE_DEFINITIONS INCGRAPH_VERSION="${PROJECT_VERSION}")
set_target_properties(incgraph PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
