# Adds the web page to the analyzer: analyzer/page, and the bundle of this folder as a generated source.
option(INCGRAPH_PAGE "Build the web page for --format html (needs Node.js and npm)" ON)

file(GLOB page_sources CONFIGURE_DEPENDS ../page/*.cpp)
target_sources(incgraph_analyzer PRIVATE ${page_sources})

if(NOT INCGRAPH_PAGE)
  target_sources(incgraph_analyzer PRIVATE no_bundle.cpp)
  return()
endif()

find_program(INCGRAPH_NODE NAMES node nodejs)
find_program(INCGRAPH_NPM npm)
if(NOT INCGRAPH_NODE OR NOT INCGRAPH_NPM)
  message(FATAL_ERROR "The web page needs Node.js 26 or later and npm. "
                      "Install them, or configure with -DINCGRAPH_PAGE=OFF.")
endif()

# npm installs beside the manifest, and a script finds the packages beside itself: so they are copied here.
set(from ${CMAKE_CURRENT_SOURCE_DIR})
add_custom_command(
  OUTPUT installed
  COMMAND ${CMAKE_COMMAND} -E copy ${from}/package.json ${from}/package-lock.json .
  COMMAND ${INCGRAPH_NPM} ci --omit=dev --engine-strict --ignore-scripts --prefer-offline --no-audit --no-fund
          --loglevel=error
  COMMAND ${CMAKE_COMMAND} -E touch installed
  DEPENDS package.json package-lock.json
  COMMENT "Installing the web page's packages"
  VERBATIM)

file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS src/*)
add_custom_command(
  OUTPUT bundle.cpp
  COMMAND ${CMAKE_COMMAND} -E copy ${from}/bundle.mjs .
  COMMAND ${INCGRAPH_NODE} bundle.mjs ${from} bundle.cpp
  DEPENDS ${CMAKE_CURRENT_BINARY_DIR}/installed bundle.mjs tsconfig.json ${web_sources}
  COMMENT "Bundling the web page"
  VERBATIM)

# A target of its own, so that the rest of the analyzer does not wait for npm.
add_library(incgraph_bundle OBJECT ${CMAKE_CURRENT_BINARY_DIR}/bundle.cpp)
target_include_directories(incgraph_bundle PRIVATE ${PROJECT_SOURCE_DIR})
target_sources(incgraph_analyzer PRIVATE $<TARGET_OBJECTS:incgraph_bundle>)
