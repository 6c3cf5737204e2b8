file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
add_library(incgraph_graph STATIC ${sources})
add_library(incgraph::graph ALIAS incgraph_graph)
target_compile_features(incgraph_graph PUBLIC cxx_std_23)
target_include_directories(incgraph_graph PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>)
target_link_libraries(
  incgraph_graph
  PUBLIC fmt::fmt
  PRIVATE Boost::headers nlohmann_json::nlohmann_json PkgConfig::gumbo simdjson::simdjson Threads::Threads
          tinyxml2::tinyxml2 tomlplusplus::tomlplusplus)
