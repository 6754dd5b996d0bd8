file(GLOB sources CONFIGURE_DEPENDS *.cpp)
bindery_add_tests(contract_tests ${sources} ../support/main.cpp ../repair/Repairs.cpp
    ../repair/formats/agentmemory/MemoryRig.cpp)
target_link_libraries(contract_tests PRIVATE bindery_commands)
