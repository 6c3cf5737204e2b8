find_package(GTest REQUIRED)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support})
target_link_libraries(test_support PUBLIC incgraph::analyzer GTest::gmock_main)
# Test code takes far longer to optimise than to run.
target_compile_options(test_support PUBLIC -O0)
target_compile_definitions(test_support PUBLIC INCGRAPH_SOURCE_DIR="${PROJECT_SOURCE_DIR}")

# One program for each folder of tests.
file(GLOB_RECURSE tests CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *_test.cpp)
foreach(source IN LISTS tests)
  cmake_path(GET source PARENT_PATH folder)
  string(MAKE_C_IDENTIFIER "test_${folder}" program)
  if(NOT TARGET ${program})
    add_executable(${program})
    target_link_libraries(${program} PRIVATE test_support)
    add_test(NAME ${program} COMMAND ${program})
  endif()
  target_sources(${program} PRIVATE ${source})
endforeach()

# Without libFuzzer the targets are still compiled, so that they cannot rot.
file(GLOB fuzzers CONFIGURE_DEPENDS fuzz/*_fuzz.cpp)
foreach(source IN LISTS fuzzers)
  cmake_path(GET source STEM program)
  if(INCGRAPH_FUZZ)
    add_executable(${program} ${source})
    target_link_options(${program} PRIVATE -fsanitize=fuzzer)
  else()
    add_library(${program} OBJECT ${source})
  endif()
  target_link_libraries(${program} PRIVATE incgraph::analyzer)
endforeach()

add_subdirectory(accuracy)
