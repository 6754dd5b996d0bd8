file(GLOB sources CONFIGURE_DEPENDS *.cpp)
bindery_add_tests(interop_tests ${sources} ../support/main.cpp)
