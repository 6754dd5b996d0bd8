#pragma once

#include "model/vectors/Scramble.h"
#include "tests/support/ToyFormat.h"

#include <array>
#include <cmath>

namespace bindery::test {

/// Thirty records on each of three subjects, each subject from a source of its own. Record N has the id "rN".
inline std::vector<toy::Row> rowsOnThreeTopics(std::size_t dimension = 6, std::uint64_t model = 0)
{
    const std::array<std::string, 3> subjects{"clay", "glaze", "kiln"};
    std::vector<toy::Row> rows;
    for (std::size_t number = 0; number < 90; ++number) {
        std::string vector;
        for (std::size_t at = 0; at < dimension; ++at) {
            // Few digits, since the format's writer keeps only six.
            const auto noise = std::round(100 * scrambledShare((model * 9000) + (number * 90) + at)) / 100;
            vector += (at > 0 ? "," : "") + std::to_string((at == (number / 30) + model ? 4.0F : 0.0F) + noise);
        }
        const auto& subject = subjects.at(number / 30);
        rows.push_back({"r" + std::to_string(number), "About the " + subject + ", part " + std::to_string(number),
                        subject + ".md", vector});
    }
    return rows;
}

} // namespace bindery::test
