#include "tests/support/Shelves.h"

#include "model/io/FileSource.h"
#include "model/io/FolderStamp.h"
#include "model/store/Formats.h"
#include "repair/common/Planning.h"
#include "repair/plan/Group.h"
#include "repair/plan/Repairer.h"
#include "repair/plan/StreamedWrite.h"

#include <filesystem>

namespace bindery::test::shelf {
namespace {

constexpr FindingKind outdated{"shelf.outdated", Category::Stale, "%n outdated"};
constexpr FindingKind attic{"shelf.attic", Category::Leftover, "%n attics"};
constexpr std::size_t smallFile = 1000;

class ShelfFormat final : public Format
{
public:
    ShelfFormat()
        : Format({.names = {"shelf"}})
    {
    }

    Vocabulary vocabulary(std::string_view /*name*/) const override { return {"Shelf", "Files", {}, "%n", "%n"}; }

    Inspection inspect(const Store& store, const ScanContext& /*context*/) const override
    {
        Inspection inspection{.store = store, .lock = {LockState::Free}};
        if (const auto looked = look(inspection); !looked)
            inspection.unreadable = looked.error().text();
        return inspection;
    }

    /// Each file is an entry, and the streamed ones are items. A large one is never read.
    Result<VersionContents> readContents(const Store& store, const std::shared_ptr<const FileSource>& files,
                                         Progress& /*progress*/) const override
    {
        const auto listed = files->list("", [](std::string_view) { return true; });
        BINDERY_TRY(listed);
        std::map<std::string, std::string> blobs;
        for (const auto& file : *listed) {
            std::error_code unknown;
            const auto size = std::filesystem::file_size(files->locate(file.name).value_or(""), unknown);
            auto bytes = !unknown && size > smallFile ? std::string("large") : files->read(file.name);
            BINDERY_TRY(bytes);
            blobs[file.name] = std::move(*bytes);
        }
        return VersionContents::ofBlobs(store, std::move(blobs),
                                        [](const std::string& key) { return key == "graph" || key == "big"; });
    }
    Record decode(const VersionContents& /*contents*/, const VersionContents::Entry& entry,
                  const std::string& blob) const override
    {
        return Record::of("", entry.key, {blob});
    }

private:
    static Result<> look(Inspection& inspection)
    {
        const auto tree = ReadOnlyTree::open(inspection.store.root);
        BINDERY_TRY(tree);
        for (const auto* name : {"graph", "big"}) {
            const auto start = tree->readStart(name, 3);
            if (!start && !start.error().isAbsent())
                return std::unexpected(start.error());
            if (start == "old")
                inspection.findings.push_back({&outdated, Severity::Warning, name});
        }
        const auto status = tree->status("attic");
        if (!status && !status.error().isAbsent())
            return std::unexpected(status.error());
        if (status)
            inspection.findings.push_back({&attic, Severity::Warning, "attic"});
        return {};
    }
};

Result<Step> renewStreamed(const ReadOnlyTree& tree, const std::string& path)
{
    const auto produce = [old = producerOfFile(tree.root(), path)](const Sink& sink) -> Result<> {
        BINDERY_TRY(sink("new, and longer"));
        return old([&, skip = std::size_t{3}](std::string_view piece) mutable {
            return sink(piece.substr(std::exchange(skip, 0)));
        });
    };
    return streamedWrite(tree, path, produce, "It is renewed.", Progress());
}

Result<std::vector<Step>> renewGroup(const ReadOnlyTree& tree)
{
    auto graph = renewStreamed(tree, "graph");
    BINDERY_TRY(graph);
    const auto ids = tree.read("parts/ids", smallFile);
    BINDERY_TRY(ids);
    const auto spill = tree.read("spill", smallFile);
    BINDERY_TRY(spill);
    const auto key = tree.read("key", smallFile);
    if (!key && !key.error().isAbsent())
        return std::unexpected(key.error());
    std::vector<Step> steps;
    if (!key || key->starts_with("old"))
        steps.push_back(Step::write("key", key ? std::optional(*key) : std::nullopt, "new key"));
    else if (key->starts_with("drop"))
        steps.push_back(Step::setAside("key", ContentHash::of(*key), key->size(), false));
    steps.push_back(std::move(*graph));
    steps.push_back(Step::setAside("spill", ContentHash::of(*spill), spill->size(), true));
    steps.push_back(Step::write("more/fresh", std::nullopt, "new fresh"));
    steps.push_back(Step::write("parts/ids", *ids, "new" + ids->substr(3)));
    return asGroup(std::move(steps), "key", tree, Progress());
}

Result<std::vector<Step>> stepsFor(const Store& store, const Finding& finding)
{
    const auto tree = ReadOnlyTree::open(store.root);
    BINDERY_TRY(tree);
    if (finding.path == "graph")
        return renewGroup(*tree);
    if (finding.path == "big") {
        const auto step = renewStreamed(*tree, "big");
        BINDERY_TRY(step);
        return std::vector{*step};
    }
    const auto folder = tree->openFolder("attic");
    const auto stamp = folder ? FolderStamp::of(folder->get(), "attic") : std::unexpected(folder.error());
    BINDERY_TRY(stamp);
    return std::vector{Step::setAside("attic", *stamp, true)};
}

class ShelfRepairer final : public Repairer
{
public:
    const Format& format() const override { return *findFormat("shelf"); }
    void plan(const Inspection& inspection, const Selection& selection, Plan& plan) const override
    {
        for (const auto& finding : inspection.findings) {
            // Renewing a file changes its text, which the loss gate lists.
            const auto repairClass = finding.path == "attic" ? RepairClass::Safe : RepairClass::Choice;
            auto repair = startRepair(inspection, *finding.kind, finding.path, repairClass, "Renew");
            auto steps = stepsFor(inspection.store, finding);
            if (!steps)
                return plan.blockers.push_back({Refusal::StoreUnreadable, steps.error().text()});
            repair.steps = std::move(*steps);
            selection.decide(repair);
            plan.repairs.push_back(std::move(repair));
        }
    }
    void planRestoration(const Inspection& /*inspection*/, const Restoration& /*restoration*/, Repair /*repair*/,
                         Plan& plan) const override
    {
        plan.blockers.push_back({Refusal::RepairRefused, "A shelf is never restored."});
    }
};

} // namespace

Store storeIn(const Sandbox& sandbox)
{
    static const ShelfFormat shelfFormat;
    static const ShelfRepairer repairer;
    if (findFormat("shelf") == nullptr) {
        registerFormat(shelfFormat);
        registerRepairer(repairer);
    }
    return {"shelf", sandbox.path("shelf"), ""};
}

Store writeGroup(const Sandbox& sandbox, Key key)
{
    sandbox.write("shelf/graph", "old graph");
    sandbox.write("shelf/parts/ids", "old ids");
    sandbox.write("shelf/spill", "old spill");
    if (key == Key::Replaced)
        sandbox.write("shelf/key", "old key");
    else if (key != Key::Created)
        sandbox.write("shelf/key", key == Key::Unchanged ? "any key" : "drop key");
    return storeIn(sandbox);
}

Store writeBig(const Sandbox& sandbox)
{
    sandbox.write("shelf/big", "old big");
    return storeIn(sandbox);
}

Store writeAttic(const Sandbox& sandbox)
{
    sandbox.write("shelf/attic/record.json", "top");
    sandbox.write("shelf/attic/a/one", "middle");
    sandbox.write("shelf/attic/a/b/two", "bottom");
    sandbox.makeFolder("shelf/attic/empty");
    return storeIn(sandbox);
}

} // namespace bindery::test::shelf
