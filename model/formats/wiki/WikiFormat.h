#pragma once

#include "model/formats/wiki/Fault.h"
#include "model/formats/wiki/Keeper.h"
#include "model/io/ReadOnlyTree.h"
#include "model/store/Capabilities.h"

namespace bindery::wiki {

/// pk stores, other OKF bundles and plain Markdown folders.
class WikiFormat final : public Format, public HasPages
{
public:
    WikiFormat();

    Vocabulary vocabulary(std::string_view name) const override;
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& progress) const override;
    Result<VersionContents> readGeneration(const Inspection& inspection, const Generation& generation,
                                           Progress& progress) const override;
    Record decode(const VersionContents& contents, const VersionContents::Entry& entry,
                  const std::string& blob) const override;
    std::string_view displayFolder(const Store& store) const override;
    std::vector<Match> detect(const std::string& path) const override;
    std::vector<Store> recognise(const FolderListing& listed) const override;
    Inspection inspect(const Store& store, const ScanContext& context) const override;

    std::vector<Finding> judge(const Inspection& inspection, const std::string& key,
                               std::string_view bytes) const override;
    QString withoutLinkTargets(QString text) const override;
    std::vector<std::vector<std::uint32_t>> linksOf(const Inspection& inspection) const override;
};

Dialect dialectOf(const Store& store, const ReadOnlyTree& tree);
const Keeper& keeperOf(Dialect dialect, const ReadOnlyTree& tree);

} // namespace bindery::wiki
