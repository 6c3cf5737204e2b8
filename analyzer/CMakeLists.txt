file(GLOB sources CONFIGURE_DEPENDS algo/*.cpp check/*.cpp pass/*.cpp render/*.cpp result/*.cpp)
add_library(incgraph_analyzer STATIC ${sources})
add_library(incgraph::analyzer ALIAS incgraph_analyzer)
target_link_libraries(
  incgraph_analyzer
  PUBLIC incgraph::graph
  PRIVATE Boost::headers nlohmann_json::nlohmann_json)
add_subdirectory(web)
