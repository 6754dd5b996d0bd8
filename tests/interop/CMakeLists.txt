bindery_add_tests(interop_tests VeryfrontTest.cpp ../support/main.cpp)
