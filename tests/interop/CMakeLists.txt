bindery_add_tests(interop_tests CodeGraphTest.cpp VeryfrontTest.cpp ../support/main.cpp)
