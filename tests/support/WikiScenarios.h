#pragma once

#include "tests/support/Wikis.h"

namespace bindery::test {

/// One kind of damage to the store at "kb", and what Bindery must make of it.
struct Scenario {
    /// Content by path from "kb". Without content, the file is absent.
    using Files = std::map<std::string, std::optional<std::string>>;

    std::string name;
    Files files;
    std::string code;
    RepairClass repairClass = RepairClass::Safe;
    /// Every file that the repair changes.
    Files changes;
    /// For a choice, the option to take.
    std::string option;
    bool losesAnItem = false;
    /// For a choice that its code does not take.
    std::string repairId;
};

void writeFiles(const Sandbox& sandbox, const Scenario::Files& files);

std::vector<Scenario> pkIndexScenarios();
std::vector<Scenario> pageScenarios();
std::vector<Scenario> fieldScenarios();
std::vector<Scenario> wholePageScenarios();
std::vector<Scenario> noteScenarios();
std::vector<Scenario> listIndexScenarios();
std::vector<Scenario> fileScenarios();
std::vector<Scenario> allScenarios();

} // namespace bindery::test
