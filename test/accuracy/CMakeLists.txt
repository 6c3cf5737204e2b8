add_executable(incgraph_accuracy corpus.cpp fit.cpp main.cpp score.cpp train.cpp)
target_link_libraries(incgraph_accuracy PRIVATE incgraph::graph)

# Tries the proofs and the weights on what the installed Graphviz really draws.
find_program(GRAPHVIZ_DOT dot)
find_package(Python3 3.10 COMPONENTS Interpreter)
if(GRAPHVIZ_DOT AND Python3_FOUND)
  add_test(NAME draw_tangled_maps COMMAND Python3::Interpreter ${CMAKE_CURRENT_SOURCE_DIR}/make_random_maps.py
                                          tangled 150 --tangled)
  add_test(NAME score_tangled_maps COMMAND incgraph_accuracy score tangled)
  set_tests_properties(draw_tangled_maps PROPERTIES FIXTURES_SETUP tangled_maps)
  set_tests_properties(score_tangled_maps PROPERTIES FIXTURES_REQUIRED tangled_maps)
else()
  message(STATUS "Graphviz or Python is missing, so the inference is not scored on random maps")
endif()
