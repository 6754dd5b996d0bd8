#pragma once

#include "model/formats/agentmemory/Scan.h"
#include "repair/common/Planning.h"

namespace bindery::agentmemory {

inline constexpr std::string_view promoteOption = "promote";
inline constexpr std::string_view setAsideOption = "set-aside";
/// How many characters a preview quotes of text that goes.
inline constexpr std::size_t mostQuoted = 400;

/// What the planners of one store share. It keeps track of the root scope as the selected repairs so far leave it, so
/// that each builds on those before it.
class Planning
{
public:
    /// A key of the root scope and its new text. An empty text removes the key.
    using Edit = std::pair<std::string_view, std::string>;

    Planning(const Inspection& inspection, const Selection& selection, Plan& plan);

    const Scan& scan() const { return m_scan; }
    /// For reads that nobody watches or cancels.
    Progress& progress() { return m_progress; }

    /// A choice that the findings of this kind select. `place` tells it from others of the kind.
    static Repair start(const FindingKind& kind, std::string_view place, const QString& title);
    /// The findings of this kind that have `name` as their subject or, if they have none, as their path.
    std::vector<std::size_t> findings(const FindingKind& kind, std::string_view name) const;
    std::vector<std::size_t> findings(const FindingKind& kind) const;
    /// Whether a selected repair already writes this file.
    bool writes(const std::string& name) const { return m_written.contains(name); }
    void decide(Repair& repair) const { m_selection.decide(repair); }
    /// As Plan::build().
    void build(Repair& repair, const std::string& name, const std::function<void()>& addSteps) const
    {
        m_plan.build(repair, name, addSteps);
    }
    /// Gives the repair the step that makes these edits, or refuses it.
    void editRoot(Repair& repair, const std::vector<Edit>& edits) const;
    /// Lets the repair pass although this index is reported as damaged afterwards, since it is so already.
    void allowDamage(Repair& repair, IndexKind kind) const;
    void add(Repair repair);

    /// A selected repair puts a file of an index in place, which outdates every conclusion about the indexes.
    bool replacesIndexFile = false;
    /// By index: a selected repair already writes its manifest.
    std::set<IndexKind> newManifests;
    /// By index: a selected repair already removes its manifest.
    std::set<IndexKind> resets;
    /// The rows whose vector a selected repair adds to the live index.
    std::set<std::string> mergedVectors;

private:
    const Inspection& m_inspection;
    FindingIndex m_findings;
    const Scan& m_scan;
    const Selection& m_selection;
    Plan& m_plan;
    Progress m_progress;
    std::string m_rootName;
    std::set<std::string> m_written;
    /// Unset until a selected repair writes it.
    std::optional<std::string> m_rootBytes;
};

/// The bytes that the scan saw.
Result<std::string> readAgain(const Scan& scan, const ScopeFile& file);
/// The mode that the engine gave the file, or a private one.
unsigned modeOf(const Scan& scan, const ScopeFile& file);
/// A write of a scope file, whose preview shows its rows.
Step writeScope(std::string name, std::optional<std::string> oldBytes, std::string newBytes);

// In the order of execution: a manifest moves before anything is set aside.
void planTemporaries(Planning& planning);
void planTrailers(Planning& planning);
void planLedgers(Planning& planning);
/// True if that is the repair of a damaged root scope, which then needs no manifests.
bool planBucketCount(Planning& planning);
void planManifests(Planning& planning, const Index& index);
void planOnlyVectors(Planning& planning, const Index& index);
void planNewer(Planning& planning, const Index& index);
void planReclaim(Planning& planning, const Index& index);
void planSalvages(Planning& planning);
void planAuditLogs(Planning& planning);

/// Why this generation cannot be set aside as a whole, even by choice. Empty if it can.
QString whyGenerationStays(const Scan& scan, const Index& index, const ShardSet& generation);
/// Gives the repair the steps that set a generation aside, and as losses the vectors that only it has.
void setAsideByChoice(const Planning& planning, Repair& repair, const ShardSet& generation);
/// Gives the repair the step that makes `generation` the live one and says what that means, or refuses it.
void promote(Planning& planning, Repair& repair, const ShardSet& generation);

} // namespace bindery::agentmemory
