#include "model/formats/wiki/WikiFormat.h"

#include "model/Tr.h"
#include "model/formats/wiki/Attachments.h"
#include "model/formats/wiki/Checks.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Detection.h"
#include "model/formats/wiki/PageSample.h"
#include "model/formats/wiki/Vaults.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"

#include <QRegularExpression>
#include <future>
#include <unordered_set>

namespace bindery::wiki {
namespace {

Item itemOf(const Page& page, Dialect dialect)
{
    const auto type = page.type.value_or("");
    return {.key = page.path,
            .id = page.isOk() ? page.id : page.stem,
            .title = trimmed(page.title).empty() ? page.stem : page.title,
            .group = dialect == Dialect::Markdown ? std::string(parentOf(page.path)) : type,
            .type = type,
            .tags = page.tags,
            .hash = page.hash,
            .state = page.state,
            .aliases = page.aliases};
}

/// Where a link leads depends on the other pages, so that is worked out afresh.
Page withoutDestinations(Page page)
{
    for (auto& link : page.links)
        link.destination = {};
    return page;
}

/// An earlier scan whose pages were read by the same rules, if there is one.
const Scan* earlierScan(const ScanContext& context, const Store& store, const Scan& now)
{
    if (context.earlier == nullptr || context.earlier->store != store || !context.earlier->details)
        return nullptr;
    const auto& scan = scanOf(*context.earlier);
    return scan.dialect == now.dialect && scan.keeper == now.keeper ? &scan : nullptr;
}

/// After a cancellation, the pages that were not reached stay unmeasured and carry no fault.
void readPages(const ReadOnlyTree& tree, Scan& scan, const Scan* earlier, std::vector<Item>& items, Progress& progress)
{
    std::atomic<std::size_t> parsed = 0;
    auto& files = scan.listing.pages;
    // For a large store this is mostly the kernel's work of providing the memory.
    auto sizing = std::async([&] { items.resize(files.size()); });
    scan.pages.resize(files.size());
    sizing.get();
    progress.begin(Progress::Phase::Reading, files.size());
    inParallel(files.size(), 128, [&](std::size_t begin, std::size_t end) {
        BulkReader reader(tree);
        for (auto index = begin; index < end; ++index) {
            auto& [path, kind] = files[index];
            auto& page = scan.pages[index];
            if (progress.cancelled()) {
                page = unreadablePage(std::move(path), scan.bundle, {});
                page.fault.reset();
            } else if (const auto bytes = reader.read(path, kind, limits::pageBytes)) {
                const auto* known = earlier != nullptr ? earlier->findPage(path) : nullptr;
                const bool isSame = known != nullptr && known->hash == ContentHash::of(*bytes);
                page = isSame ? withoutDestinations(*known)
                              : readPage(std::move(path), scan.bundle, *bytes, scan.dialect, *scan.keeper);
                parsed += isSame ? 0 : 1;
            } else {
                page = unreadablePage(std::move(path), scan.bundle, bytes.error().cause);
            }
            items[index] = itemOf(page, scan.dialect);
        }
        progress.advance(end - begin);
    });
    files = {};
    scan.parsedPages = parsed;
    scan.view.reserve(scan.pages.size());
    for (const auto& page : scan.pages)
        scan.view.push_back(&page);
}

void addStorage(const Checking& checking)
{
    using Kind = StoragePart::Kind;
    const auto& scan = checking.scan;
    StoragePart pages{Kind::UserData, Tr::tr("Pages")};
    StoragePart attachments{Kind::UserData, Tr::tr("Attachments")};
    StoragePart unused{Kind::Spare, Tr::tr("Attachments that are not used"), 0, 0, scan.unusedAttachments};
    StoragePart others{Kind::UserData, Tr::tr("Logs and other files")};
    StoragePart indexes{Kind::Index, Tr::tr("Index")};
    auto& storage = checking.inspection.storage;
    BulkReader reader(checking.tree);
    const auto add = [&](StoragePart& part, const std::string& path) {
        if (checking.isCancelled())
            return;
        if (const auto status = reader.status(path); status && status->kind == FileKind::Regular) {
            ++part.files;
            part.bytes += status->size;
        }
    };
    for (const auto& page : scan.pages) {
        if (page.bytes == 0) {
            add(pages, page.path);
        } else {
            ++pages.files;
            pages.bytes += page.bytes;
        }
    }
    std::unordered_set<std::string_view> temporary;
    for (const auto& file : scan.temporaryFiles)
        temporary.insert(file.path);
    for (const auto& path : scan.listing.otherPaths) {
        if (isAttachment(path, *scan.keeper))
            add(std::ranges::binary_search(scan.unusedAttachments, path) ? unused : attachments, path);
        else if (!temporary.contains(path))
            add(nameOf(path) == indexName || nameOf(path) == lockName ? indexes : others, path);
    }
    if (checking.isCancelled())
        return;
    storage = {pages, attachments, others, indexes, unused};
    for (const auto& file : scan.temporaryFiles)
        add(storage.emplace_back(Kind::Spare, escapedForDisplay(nameOf(file.path)), 0, 0, std::vector{file.path}),
            file.path);
}

void checkWholeStore(const Checking& checking)
{
    const auto dialect = checking.scan.dialect;
    const auto run = [&](std::initializer_list<void (*)(const Checking&)> checks) {
        for (const auto check : checks) {
            if (!checking.isCancelled())
                check(checking);
        }
    };
    // Most of the other checks use one thread.
    auto resolving = std::async(std::launch::async, [&] { resolveLinks(checking); });
    const auto equalPages = findEqualPages(checking.scan.view);
    if (dialect == Dialect::Pk)
        run({checkPkIndex, checkSnapshots, checkTemporaryFiles, checkLogs});
    else if (dialect != Dialect::Markdown)
        run({checkOtherIndexes, checkLogs});
    run({checkIds, checkConflictCopies});
    resolving.get();
    run({checkLinks});
    if (!checking.scan.keeper->indexPage.empty())
        run({checkIndexPage});
    if (!checking.isCancelled())
        checkCopies(checking, equalPages);
    run({checkAttachments, addStorage});
}

} // namespace

Dialect dialectOf(const Store& store, const ReadOnlyTree& tree)
{
    if (store.format == "pk")
        return Dialect::Pk;
    if (store.format == "markdown")
        return Dialect::Markdown;
    return declaredOkfVersion(sampleIndex(tree)).value_or("").starts_with("0.3") ? Dialect::OkfDraft : Dialect::Okf;
}

const Keeper& keeperOf(Dialect dialect, const ReadOnlyTree& tree)
{
    return dialect == Dialect::Markdown ? keeperOfNotes(tree) : bundleKeeper;
}

WikiFormat::WikiFormat()
    : Format({.names = {"pk", "okf", "markdown"},
              .shape = Shape::FileForEachItem,
              .findingKinds = kinds::all,
              .usualPlaces = {".prometheus/knowledge", ".claude/projects"},
              .placeVariables = {"PK_KB_DIR"}})
{
}

Vocabulary WikiFormat::vocabulary(std::string_view name) const
{
    auto format = Tr::tr("Markdown folder");
    if (name == "pk")
        format = Tr::tr("pk wiki");
    else if (name == "okf")
        format = Tr::tr("OKF bundle");
    return {format,
            Tr::tr("Pages"),
            Tr::tr("Prompt snapshots"),
            QT_TRANSLATE_N_NOOP("bindery", "%n page(s) parse"),
            QT_TRANSLATE_N_NOOP("bindery", "%n page(s) fail"),
            Tr::tr("Pages that parse"),
            Tr::tr("Pages that fail"),
            Tr::tr("Bindery checks that each page can be read, its frontmatter, its links and any index. It does not "
                   "check what a page says, what an attachment holds, or web addresses.")};
}

std::string_view WikiFormat::displayFolder(const Store& store) const
{
    const auto parent = parentOf(store.root);
    if (parentOf(parent).ends_with("/.claude/projects"))
        return parent;
    const bool isInProject = nameOf(parent).starts_with('.') && !store.content.empty() && parentOf(parent) != "/";
    return isInProject ? parentOf(parent) : std::string_view(store.root);
}

std::vector<Match> WikiFormat::detect(const std::string& path) const
{
    return detectWikis(path);
}

std::vector<Store> WikiFormat::recognise(const FolderListing& listed) const
{
    const auto store = recogniseWiki(listed);
    return store ? std::vector{*store} : std::vector<Store>();
}

Inspection WikiFormat::inspect(const Store& store, const ScanContext& context) const
{
    Inspection inspection{.store = store};
    const auto scan = std::make_shared<Scan>();
    const auto tree = ReadOnlyTree::open(store.root);
    scan->bundle = store.content;
    scan->dialect = tree ? dialectOf(store, *tree) : Dialect::Markdown;
    scan->keeper = tree ? &keeperOf(scan->dialect, *tree) : &bundleKeeper;
    scan->isGuessed = tree && isGuessed(store, *tree);
    auto listing = tree ? listBundle(*tree, scan->bundle, scan->dialect, *scan->keeper, context.progress)
                        : std::unexpected(tree.error());
    if (!listing) {
        inspection.unreadable = Tr::tr("%1.").arg(listing.error().text());
        return inspection;
    }
    scan->listing = std::move(*listing);
    readPages(*tree, *scan, earlierScan(context, store, *scan), inspection.items, context.progress);
    scan->resolver = std::make_unique<LinkResolver>(scan->listing, scan->pages, store, scan->dialect, *scan->keeper,
                                                    scan->keeper->labelComesFirst ? vaultsIn(*tree, *scan->keeper)
                                                                                  : std::vector<std::string>());
    inspection.details = scan;
    inspection.hasFolders = scan->dialect == Dialect::Markdown;
    if (*scan->keeper->name != '\0')
        inspection.rulesNote = Tr::tr("Links were followed by the rules of %1.")
                                   .arg(QCoreApplication::translate("bindery", scan->keeper->name));
    inspection.folders = scan->listing.folders;
    if (!scan->bundle.empty())
        inspection.folders.emplace_back();

    context.progress.begin(Progress::Phase::Comparing);
    const Checking checking{*tree, context, *scan, inspection};
    checkPages(checking);
    checkLock(checking);
    checkWholeStore(checking);
    if (context.progress.cancelled()) {
        inspection.cancelled = true;
        checking.report({&kinds::cancelled,
                         Severity::Warning,
                         scan->bundle,
                         {},
                         Tr::tr("The scan was cancelled, so the store was not checked as a whole."),
                         Tr::tr("Scan again.")});
    }
    return inspection;
}

std::vector<Finding> WikiFormat::judge(const Inspection& inspection, const std::string& key,
                                       std::string_view bytes) const
{
    const auto& scan = scanOf(inspection);
    // An index or a log need only be Markdown.
    auto page = readPage(key, scan.bundle, bytes,
                         isPageName(nameOf(key), scan.dialect) ? scan.dialect : Dialect::Markdown, *scan.keeper);
    std::vector<Finding> findings;
    addFindingsOf(scan, page, findings);
    for (auto& link : page.links) {
        link.destination = scan.links().resolve(key, link.target, link.syntax);
        // The scan knows the headings that the page had, and not those that it has now.
        const bool isWithin =
            link.destination.kind == Destination::Kind::Page && scan.pages[link.destination.index].path == key;
        if (link.destination.leadsNowhere()
            && (!isWithin || scan.links().missingAnchorOf(page, link.target, link.syntax)))
            findings.push_back(findingOfLink(scan, page, link));
    }
    return findings;
}

QString WikiFormat::withoutLinkTargets(QString text) const
{
    static const QRegularExpression target(R"(\[\[[^\]|\n]*|\]\([^)\n]*)");
    return text.remove(target);
}

std::vector<std::vector<std::uint32_t>> WikiFormat::linksOf(const Inspection& inspection) const
{
    const auto& pages = scanOf(inspection).pages;
    std::vector<std::vector<std::uint32_t>> all(pages.size());
    for (std::size_t index = 0; index < pages.size(); ++index) {
        auto& targets = all[index];
        for (const auto& link : pages[index].links) {
            if (link.destination.kind == Destination::Kind::Page && link.destination.index != index)
                targets.push_back(link.destination.index);
        }
        std::ranges::sort(targets);
        targets.erase(std::ranges::unique(targets).begin(), targets.end());
    }
    return all;
}

} // namespace bindery::wiki
