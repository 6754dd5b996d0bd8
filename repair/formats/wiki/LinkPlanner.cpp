#include "model/Tr.h"
#include "model/formats/wiki/Codes.h"
#include "model/formats/wiki/Proposals.h"
#include "model/io/Paths.h"
#include "repair/formats/wiki/Planning.h"
#include "repair/formats/wiki/Retargeting.h"
#include "repair/plan/RestoredAccess.h"

#include <algorithm>
#include <numeric>

namespace bindery::wiki {
namespace {

constexpr std::string_view restoreOption = "restore";

/// The command line parts its choices at commas, and an option from its repair at an equals sign.
std::string nameable(std::string_view text)
{
    return replaced(replaced(replaced(text, "%", "%25"), ",", "%2C"), "=", "%3D");
}

/// The repair of all links to one missing target.
class TargetPlanner
{
public:
    TargetPlanner(Planning& planning, std::size_t place)
        : m_planning(planning)
        , m_scan(planning.scan())
        , m_place(place)
        , m_target(m_scan.missingTargets.all()[place])
        , m_repair{.id = std::string(kinds::brokenLink.code) + ':' + nameable(m_target.id()),
                   .repairClass = RepairClass::Choice,
                   .title = m_target.page != nullptr ? Tr::tr("Mend the links to “%1” in %2")
                                                           .arg(excerpt(m_target.name), excerpt(m_target.page->title))
                                                     : Tr::tr("Mend the links to “%1”").arg(excerpt(m_target.name)),
                   .answers = m_target.findings,
                   .hasDefaultOption = true}
    {
    }

    Repair run()
    {
        // Looking into the past takes time, and an offer needs none of it.
        m_repair.isSketch = m_planning.isOffering();
        if (m_repair.isSketch)
            return std::move(m_repair);
        const auto& proposals = m_scan.proposals(m_planning.inspection().store).forTarget(m_place);
        addOptions(proposals);
        decide();
        const auto proposal = std::ranges::find(proposals, m_repair.option, optionOf);
        if (proposal != proposals.end())
            m_repair.details << proposal->reason;
        if (proposal != proposals.end() && proposal->deleted)
            bringBack(proposal->target, *proposal->deleted);
        else if (const auto meant = meantBy(m_repair.option))
            retarget(*meant);
        else
            askForTarget();
        return std::move(m_repair);
    }

private:
    static std::string optionOf(const Proposal& proposal)
    {
        return proposal.deleted ? std::string(restoreOption) : nameable(proposal.target);
    }

    void addOptions(const std::vector<Proposal>& proposals)
    {
        for (const auto& proposal : proposals)
            m_repair.options.push_back({optionOf(proposal), proposal.deleted ? Tr::tr("Bring the deleted file back")
                                                                             : escapedForDisplay(proposal.target)});
        if (!proposals.empty() && proposals.front().isProven)
            m_repair.codes = {kinds::brokenLink.code};
        m_repair.freeOptionLabel = Tr::tr("Lead to");
        m_repair.optionIsKey = m_target.page == nullptr;
        if (m_target.page == nullptr)
            return;
        m_headings = m_scan.proposals(m_planning.inspection().store).headingsOf(*m_target.page);
        for (const auto& heading : m_headings) {
            if (std::ranges::count(m_repair.options, nameable(heading), &Repair::Option::id) == 0)
                m_repair.options.push_back({nameable(heading), escapedForDisplay(heading)});
        }
        m_hasProposal = !proposals.empty();
    }

    void decide()
    {
        m_planning.decide(m_repair);
        // One option for a whole code would lead all links to one page.
        if (m_repair.selected && !m_planning.isNamed(m_repair) && m_repair.option != m_repair.options.front().id) {
            m_repair.selected = false;
            m_repair.option = m_repair.options.front().id;
        }
        if (!m_hasProposal && !m_repair.selected)
            m_repair.option.clear();
    }

    /// A heading of the page, or the path of a page or file. A name that a wikilink could give will do.
    std::optional<std::string> meantBy(const std::string& option) const
    {
        if (option.empty())
            return std::nullopt;
        for (const auto& name : {option, percentDecoded(option)}) {
            if (m_target.page != nullptr && std::ranges::count(m_headings, name) > 0)
                return name;
            auto found = m_scan.links().find(name);
            if (found.kind == Destination::Kind::Broken)
                found = m_scan.links().resolve(m_scan.inBundle("page"), name, LinkSyntax::Wiki);
            const bool isPage = found.kind == Destination::Kind::Page
                                && !m_planning.removedPages().contains(&m_scan.pages[found.index]);
            if (m_target.page == nullptr && (isPage || found.kind == Destination::Kind::File))
                return m_scan.links().pathOf(found);
        }
        return std::nullopt;
    }

    void askForTarget()
    {
        auto sentence = m_repair.option.empty()
                            ? Tr::tr("Nothing shows what became of it. Name what the links should lead to.")
                            : Tr::tr("There is no “%1” for the links to lead to.").arg(excerpt(m_repair.option));
        if (m_target.page != nullptr && m_headings.empty())
            return m_repair.refuse(Tr::tr("The page has no heading to lead to. Restore it, or edit the links."));
        m_repair.details << sentence;
        if (m_repair.selected)
            m_planning.block({Refusal::ChoiceNeedsOption, Tr::tr("%1: %2").arg(m_repair.title, sentence)});
    }

    void bringBack(const std::string& path, const Past::File& file)
    {
        if (!liesInBundle(m_scan, path))
            return m_repair.refuse(Tr::tr("“%1” lies outside the store.").arg(escapedForDisplay(path)));
        m_repair.steps = {Step::write(path, std::nullopt, file.bytes)};
        restoreAccess(m_repair, m_planning.inspection().store, {.access = file.state.access});
        m_repair.mayUncover = {Finding{.kind = &kinds::unparseable, .path = path}.identity()};
        // What comes back may lack a heading that a link names.
        const auto withAnchor = std::ranges::stable_partition(m_repair.answers, [&](std::size_t finding) {
            return !m_planning.inspection().findings[finding].subject.contains('#');
        });
        m_repair.concerns.assign(withAnchor.begin(), withAnchor.end());
        m_repair.answers.erase(withAnchor.begin(), withAnchor.end());
        if (m_repair.selected && isPageName(nameOf(path), m_scan.dialect))
            m_planning.addPage();
    }

    void retarget(const std::string& meant)
    {
        for (const auto* page : m_target.linkers) {
            if (m_planning.removedPages().contains(page))
                continue;
            const auto bytes = m_planning.contentOf(*page);
            if (!bytes)
                return m_repair.refuse(Tr::tr("%1. Scan again.").arg(bytes.error().text()));
            const auto before = m_planning.reparse(*page, *bytes);
            auto edited = retargeted(m_scan, before, *bytes, m_place, meant);
            // A quote in the new name may end a value of the frontmatter.
            if (const auto after = m_planning.reparse(*page, edited.value_or(""));
                !edited || after.state != before.state || after.links.size() != before.links.size())
                return cannotSpell(*page, meant);
            if (*edited != *bytes)
                m_repair.steps.push_back(Step::write(page->path, *bytes, std::move(*edited)));
        }
        m_repair.details << Tr::tr("The links in %n page(s) will lead to “%1”.", nullptr, plural(m_repair.steps.size()))
                                .arg(excerpt(meant, 200));
        if (m_repair.selected)
            m_planning.linkTo(meant);
    }

    /// Another option may do, so the repair is not refused.
    void cannotSpell(const Page& page, const std::string& meant)
    {
        const auto sentence = Tr::tr("A link in “%1” cannot be spelt so that it leads to “%2”. Edit that page.")
                                  .arg(escapedForDisplay(page.path), excerpt(meant, 200));
        m_repair.steps.clear();
        m_repair.details << sentence;
        if (m_repair.selected && m_planning.isNamed(m_repair))
            m_planning.block({Refusal::RepairRefused, sentence});
        else if (m_repair.selected)
            m_repair.refuse(sentence);
    }

    Planning& m_planning;
    const Scan& m_scan;
    std::size_t m_place;
    const MissingTarget& m_target;
    Repair m_repair;
    std::vector<std::string> m_headings;
    bool m_hasProposal = true;
};

} // namespace

void planLinks(Planning& planning)
{
    const auto& targets = planning.scan().missingTargets.all();
    std::vector<std::size_t> places(targets.size());
    std::iota(places.begin(), places.end(), 0);
    std::erase_if(places, [&](std::size_t place) { return targets[place].findings.empty(); });
    std::ranges::sort(places, std::less(), [&](std::size_t place) { return targets[place].findings.front(); });
    for (const auto place : places)
        planning.add(TargetPlanner(planning, place).run());
}

} // namespace bindery::wiki
