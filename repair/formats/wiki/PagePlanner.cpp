#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Fences.h"
#include "model/io/Limits.h"
#include "model/io/Parallel.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/PageEdits.h"
#include "repair/formats/wiki/Planning.h"

#include <algorithm>
#include <utility>

namespace bindery::wiki {
namespace {

struct Alternative {
    Repair::Option option;
    Decisions decisions;
};

std::vector<Alternative> copiesToKeep(std::size_t count)
{
    std::vector<Alternative> all;
    for (std::size_t copy = 0; copy < count; ++copy) {
        Repair::Option option{std::to_string(copy + 1), Tr::tr("Keep value number %1").arg(copy + 1)};
        if (copy == 0)
            option = {"first", Tr::tr("Keep the first value")};
        else if (copy + 1 == count)
            option = {"last", Tr::tr("Keep the last value")};
        all.push_back({option, {copy}});
    }
    return all;
}

/// Each of the alternatives so far, with either answer to one more question.
void addQuestion(std::vector<Alternative>& all, bool Decisions::* decision, const Repair::Option& yes,
                 const Repair::Option& no)
{
    const auto earlier = all.empty() ? std::vector<Alternative>(1) : std::exchange(all, {});
    for (const auto* answer : {&yes, &no}) {
        for (auto [option, decisions] : earlier) {
            decisions.*decision = answer == &yes;
            all.push_back({option.id.empty() ? *answer
                                             : Repair::Option{option.id + '+' + answer->id,
                                                              Tr::tr("%1; %2").arg(option.label, answer->label)},
                           decisions});
        }
    }
}

/// Every combination of the decisions that mending a page turned out to need.
std::vector<Alternative> alternativesFor(const PageEdit& edit)
{
    auto all = copiesToKeep(edit.differingCopies);
    if (edit.hadSeparators)
        addQuestion(all, &Decisions::splitsItems, {"split", Tr::tr("Split into items")},
                    {"whole", Tr::tr("Keep as one item")});
    if (edit.hadHash)
        addQuestion(all, &Decisions::keepsComment, {"comment", Tr::tr("“#” starts a comment")},
                    {"text", Tr::tr("“#” is part of the text")});
    if (edit.hadStray)
        addQuestion(all, &Decisions::keepsStray, {"move", Tr::tr("Move the text below the frontmatter")},
                    {"drop", Tr::tr("Drop the text before the frontmatter")});
    return all;
}

bool hasSecondBlock(const Page& page)
{
    return page.findRemark(Cause::SecondFrontmatter) != nullptr
           || page.findRemark(Cause::FencedSecondFrontmatter) != nullptr;
}

/// Fields may stand near the top of a page in a form that is too broken to uncover.
bool mayHideFields(std::string_view bytes, Dialect dialect)
{
    constexpr std::size_t top = 1024;
    const auto start = bytes.substr(0, top);
    return !splitPage(bytes, dialect).yaml && (rawField(start, "type") || rawField(start, "title"));
}

QString whyNoEdit(const Page& page, const Fault& remaining)
{
    if (remaining.cause == Cause::Template)
        return Tr::tr(
            "The edit would change a template's code. Correct the page in an editor, or leave it if it is a template.");
    if (remaining.cause == Cause::Zeros)
        return Tr::tr("What belongs in place of the zeros is not in the file, so only an earlier version can have it.");
    const auto* first = blockingFault(page);
    if (first != nullptr && first->cause == remaining.cause && first->offset == remaining.offset)
        return Tr::tr("Bindery would have to guess what was meant, so this is yours to do.");
    return Tr::tr("The page would still not parse afterwards. %1 Correct it in an editor.")
        .arg(describe(remaining).message);
}

/// Conflict markers have a planner of their own.
bool mayNeedRepair(const Page& page)
{
    const auto* fault = blockingFault(page);
    return page.state != ItemState::Unmeasured
           && (fault != nullptr ? fault->cause != Cause::ConflictMarkers : !page.remarks.empty());
}

bool needsType(const Page& page)
{
    const auto* fault = blockingFault(page);
    return (fault != nullptr && fault->cause == Cause::NoFrontmatter)
           || page.findRemark(Cause::NoFrontmatter) != nullptr || page.findRemark(Cause::NoType) != nullptr;
}

/// The part of a page's repair that no other page has a say in, so that it can be made on any thread.
struct FirstTry {
    const Page* page = nullptr;
    /// As the scan judged them.
    Result<std::string> bytes;
    /// With the usual decisions.
    std::expected<PageEdit, Fault> edit;

    void make(const ReadOnlyTree& tree, const Scan& scan)
    {
        if (blockingFault(*page) == nullptr && !needsType(*page))
            return;
        bytes = asScanned(tree.read(page->path, limits::pageBytes), page->path, page->hash);
        if (bytes && !needsType(*page))
            edit = mendPage(*page, scan.bundle, *bytes, scan.dialect, {});
    }
};

class PagePlanner
{
public:
    explicit PagePlanner(Planning& planning)
        : m_planning(planning)
        , m_scan(planning.scan())
    {
    }

    void plan(FirstTry first)
    {
        const auto& page = *first.page;
        if (needsType(page))
            planType(page, first.bytes);
        else if (blockingFault(page) != nullptr)
            planMending(page, first.bytes, std::move(first.edit));
        if (page.findCover() != nullptr)
            refuseTypeIfAsked(page);
        if (hasSecondBlock(page)) {
            auto repair =
                m_planning.start(kinds::secondFrontmatter, page.path,
                                 Tr::tr("Sort out the two versions in %1").arg(escapedForDisplay(nameOf(page.path))));
            repair.refuse(Tr::tr("Only you can tell which version is right. Correct it in an editor."));
            m_planning.add(std::move(repair));
        }
    }

private:
    static void refuseIfUnread(const Result<std::string>& bytes, Repair& repair)
    {
        if (!bytes)
            repair.refuse(Tr::tr("%1. Scan again.").arg(bytes.error().text()));
    }

    void planMending(const Page& page, const Result<std::string>& bytes, std::expected<PageEdit, Fault> edit)
    {
        auto repair = m_planning.start(page.fault ? kinds::unparseable : kinds::hiddenFrontmatter, page.path,
                                       Tr::tr("Fix %1").arg(escapedForDisplay(nameOf(page.path))));
        refuseIfUnread(bytes, repair);
        if (!bytes)
            return m_planning.add(std::move(repair));
        const auto alternatives = edit ? alternativesFor(*edit) : std::vector<Alternative>();
        std::ranges::transform(alternatives, std::back_inserter(repair.options), &Alternative::option);
        repair.repairClass =
            alternatives.empty() && !(edit && edit->isDoubtful) ? RepairClass::Safe : RepairClass::Choice;
        if (edit && edit->followsPk)
            doubtIfGuessed(repair, m_scan);
        // Whichever code the owner's rules give it, one choice uncovers every hidden block.
        if (page.findCover() != nullptr)
            repair.codes.insert(kinds::hiddenFrontmatter.code);
        repair.hasDefaultOption = !repair.options.empty() && repair.options.front().id == "move";
        m_planning.decide(repair);
        for (const auto& [option, decisions] : alternatives) {
            if (option.id == repair.option)
                edit = mendPage(page, m_scan.bundle, *bytes, m_scan.dialect, decisions);
        }
        if (edit)
            return finish(page, std::move(repair), *bytes, std::move(*edit));
        repair.refuse(whyNoEdit(page, edit.error()));
        m_planning.add(std::move(repair));
    }

    Repair startType(const Page& page) const
    {
        auto repair = m_planning.start(kinds::noType, page.path,
                                       Tr::tr("Give %1 a type").arg(escapedForDisplay(nameOf(page.path))));
        repair.repairClass = RepairClass::Choice;
        repair.options = {{"Reference", QStringLiteral("Reference")}};
        repair.freeOptionLabel = Tr::tr("Type");
        m_planning.decide(repair);
        return repair;
    }

    /// Whoever gives a type to every page that lacks one should learn why this page was passed over.
    void refuseTypeIfAsked(const Page& page)
    {
        auto repair = startType(page);
        if (!repair.selected)
            return;
        repair.refuse(Tr::tr("It has frontmatter that is hidden, and a new block would bury that. Uncover it first."));
        m_planning.add(std::move(repair));
    }

    void planType(const Page& page, const Result<std::string>& bytes)
    {
        auto repair = startType(page);
        m_planning.answer(repair, kinds::unparseable, page.path);
        // The option is free text, so an option meant for another page's parse failure must not become a type.
        repair.codes = {kinds::noType.code};
        if (hasSecondBlock(page)) {
            repair.refuse(Tr::tr("Its second frontmatter block may have the type. Merge the two blocks first."));
            return m_planning.add(std::move(repair));
        }
        refuseIfUnread(bytes, repair);
        if (bytes && mayHideFields(*bytes, m_scan.dialect)) {
            repair.refuse(Tr::tr("Its first lines look like damaged frontmatter, and a new block would bury them. "
                                 "Correct it in an editor."));
            return m_planning.add(std::move(repair));
        }
        if (auto edit = bytes ? addType(page, m_scan.bundle, *bytes, m_scan.dialect, repair.option) : std::nullopt)
            return finish(page, std::move(repair), *bytes, std::move(*edit));
        if (bytes)
            repair.refuse(Tr::tr("The page would not parse with that type added. Correct it in an editor."));
        m_planning.add(std::move(repair));
    }

    void finish(const Page& page, Repair repair, const std::string& bytes, PageEdit edit)
    {
        repair.details = edit.sentences + repair.details;
        repair.steps = {Step::write(page.path, bytes, std::move(edit.bytes))};
        if (const auto* rival = page.isOk() ? nullptr : holderOf(edit.page.id))
            repair.refuse(Tr::tr("Once it parses, it would share the id “%1” with “%2”, and pk would drop one of them. "
                                 "Give it another id in an editor.")
                              .arg(excerpt(edit.page.id), escapedForDisplay(rival->path)));
        else if (!m_planning.tree().has(page.path, FileKind::Regular))
            repair.refuse(Tr::tr("The page is a symbolic link, and Bindery never writes through one. Repair the file "
                                 "that it leads to."));
        m_planning.judgeEarly(repair);
        if (repair.selected) {
            m_planning.replacePage(page, std::move(edit.page), repair);
            const auto* mended = m_planning.pages()[static_cast<std::size_t>(&page - m_scan.pages.data())];
            if (m_idsIndexed)
                m_pageById.emplace(mended->id, mended);
        }
        m_planning.add(std::move(repair));
    }

    /// The page that pk already serves under this id.
    const Page* holderOf(std::string_view id)
    {
        if (m_scan.dialect != Dialect::Pk)
            return nullptr;
        // Nearly every page is named after its id, so only the others need an index.
        if (const auto* named = m_scan.findPage(m_scan.inBundle(id) + ".md")) {
            const auto* page = m_planning.pages()[static_cast<std::size_t>(named - m_scan.pages.data())];
            if (page->isOk() && page->id == id)
                return page;
        }
        if (!std::exchange(m_idsIndexed, true)) {
            for (const auto* page : m_planning.pages()) {
                if (page->isOk() && (page->id != page->stem || !page->path.ends_with(".md")))
                    m_pageById.emplace(page->id, page);
            }
        }
        const auto found = m_pageById.find(id);
        return found == m_pageById.end() ? nullptr : found->second;
    }

    Planning& m_planning;
    const Scan& m_scan;
    bool m_idsIndexed = false;
    std::unordered_map<std::string_view, const Page*> m_pageById;
};

} // namespace

void planPages(Planning& planning)
{
    // To hold the bytes of all broken pages at once would make a scan's memory grow with the damage.
    constexpr std::size_t bytesAtOnce = limits::mebibyte / 4;
    PagePlanner planner(planning);
    std::vector<FirstTry> waiting;
    std::size_t bytes = 0;
    const auto planWaiting = [&] {
        inParallel(waiting.size(), 4, [&](std::size_t begin, std::size_t end) {
            for (auto& first : std::span(waiting).subspan(begin, end - begin))
                first.make(planning.tree(), planning.scan());
        });
        for (auto& first : std::exchange(waiting, {}))
            planner.plan(std::move(first));
        bytes = 0;
    };
    for (std::size_t index = 0; const auto& page : planning.scan().pages) {
        const bool isReplaced = planning.pages()[index++] != &page;
        if (!mayNeedRepair(page) || isReplaced || planning.removedPages().contains(&page))
            continue;
        waiting.push_back({&page});
        bytes += sizeof(FirstTry) + page.bytes;
        if (bytes > bytesAtOnce)
            planWaiting();
    }
    planWaiting();
}

} // namespace bindery::wiki
