bindery_add_tests(model_tests
    ../support/main.cpp
    BadInputTest.cpp
    DetectionTest.cpp
    IndexTest.cpp
    JsonTest.cpp
    LinksTest.cpp
    MemoryOwnerTest.cpp
    MemoryRulesTest.cpp
    MemorySamplesTest.cpp
    PageRulesTest.cpp
    RagMendsTest.cpp
    RagReaderTest.cpp
    SamplesTest.cpp
    SimpleYamlTest.cpp
    StoreStateTest.cpp
)
target_link_libraries(model_tests PRIVATE PkgConfig::Simdjson PkgConfig::Yaml)
