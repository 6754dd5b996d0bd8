#pragma once

#include "model/store/Inspection.h"

#include <expected>
#include <set>

namespace bindery::cli {

/// What --fail-on and --ignore ask for. They decide what is reported, and never reach a repair.
class AlarmRules
{
public:
    /// Each value may be a list with commas. The error says what is wrong with one.
    static std::expected<AlarmRules, QString> parse(const std::vector<std::string>& failOn,
                                                    const std::vector<std::string>& ignore);

    /// Whether --fail-on was given. Without it, any warning or error fails.
    bool isExplicit() const { return m_leastSeverity || !m_categories.empty() || !m_codes.empty(); }
    void markIgnored(Inspection& inspection) const;
    /// A store that is corrupt as a whole fails whatever was asked, since little else of it could be checked.
    bool fails(const Inspection& inspection) const;

private:
    struct Exemption {
        std::string code;
        /// "" is everywhere.
        std::string glob;

        bool covers(const Finding& finding, const Inspection& inspection) const;
    };

    bool addReasonToFail(std::string_view word);

    std::optional<Severity> m_leastSeverity;
    std::set<Category> m_categories;
    std::set<std::string, std::less<>> m_codes;
    std::vector<Exemption> m_exemptions;
};

} // namespace bindery::cli
