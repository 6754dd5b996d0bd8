bindery_add_tests(interop_tests ChromaTest.cpp CodeGraphTest.cpp VeryfrontTest.cpp ../support/main.cpp)
