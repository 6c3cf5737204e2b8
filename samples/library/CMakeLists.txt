# A program that uses the libraries of an installed incgraph.
cmake_minimum_required(VERSION 4.4)
project(top_hubs LANGUAGES CXX)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)

find_package(incgraph REQUIRED)
add_executable(top_hubs top_hubs.cpp)
target_link_libraries(top_hubs PRIVATE incgraph::analyzer)

enable_testing()
incgraph_add_check(includes RULES rules.toml)
