#pragma once

#include "model/inspection/Format.h"

namespace bindery::wiki {

/// pk stores, other OKF bundles and plain Markdown folders.
class WikiFormat final : public Format
{
public:
    std::span<const std::string_view> names() const override;
    std::span<const FindingKind* const> findingKinds() const override;
    Vocabulary vocabulary(std::string_view name) const override;
    std::string_view namesake(const Store& store) const override;
    std::vector<Match> detect(const std::string& path) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;
};

} // namespace bindery::wiki
