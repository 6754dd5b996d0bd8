file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
bindery_add_tests(model_tests ${sources} ../support/main.cpp)
target_link_libraries(model_tests PRIVATE bindery_fuzz_targets PkgConfig::Simdjson)
