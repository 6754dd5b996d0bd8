#include "model/formats/chroma/VectorFolder.h"

#include "model/Tr.h"
#include "model/formats/chroma/IdMap.h"
#include "model/formats/chroma/Links.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <QHash>

#include <algorithm>
#include <future>
#include <utility>

namespace bindery::chroma {
namespace {

using State = VectorFolder::State;

Result<FolderStamp> stampOf(const std::string& path)
{
    const auto tree = ReadOnlyTree::open(path);
    const auto opened = tree ? tree->openFolder("") : std::unexpected(tree.error());
    BINDERY_TRY(opened);
    return FolderStamp::of(opened->get(), path);
}

class FolderChecker
{
public:
    FolderChecker(VectorFolder& folder, const ReadOnlyTree& tree, const Progress& progress)
        : m_folder(folder)
        , m_tree(tree)
        , m_progress(progress)
    {
    }

    std::optional<VectorFolder::Slots> run(const VectorFolder::Expected& expected)
    {
        m_folder.state = State::Sound;
        note(files::header, "header", readHeader(expected));
        const auto pickle = m_tree.read(files::idMap, limits::fileBytes);
        // The id map takes as long as the slots.
        auto parsing = std::async([&] { return pickle ? IdMap::read(*pickle) : std::unexpected(pickle.error()); });
        const auto& header = m_folder.header;
        const auto slotsRead =
            header ? readSlots(*header, std::min(header->count, sizeOf(files::data) / header->slotBytes()))
                   : Result<>();
        auto map = parsing.get();
        const bool lacksMap = !pickle && pickle.error().isAbsent();
        if (lacksMap && header && header->count > 0)
            note(files::idMap, "id-map-missing",
                 damage(Tr::tr("It is missing, and nothing else says which vector is whose")));
        else if (!map && !lacksMap)
            note(files::idMap, "id-map", std::unexpected(map.error()));
        if (map) {
            m_folder.idCount = map->ids.size();
            m_folder.watermark = map->watermark;
        }
        const auto known = std::move(map).value_or(IdMap()).ids;
        if (header)
            checkFiles(*header, slotsRead, known);
        else if (expected.dimension && !known.empty())
            salvage({.dimension = *expected.dimension,
                     .lowestNeighbours = 2 * expected.neighbours,
                     .upperNeighbours = expected.neighbours,
                     .buildBreadth = expected.buildBreadth},
                    known);
        if (m_folder.state == State::Sound)
            m_folder.graph = std::make_shared<SearchGraph>(std::move(m_graph));
        if (m_hasWholeSlots && m_folder.state != State::Unmeasured
            && m_folder.layout.dimension == expected.dimension.value_or(m_folder.layout.dimension))
            listWholeSlots();
        if (!m_folder.idCount && !lacksMap)
            return std::nullopt;
        VectorFolder::Slots slots;
        slots.reserve(known.size());
        for (const auto& [id, label] : known)
            slots.emplace_back(id, slotOf(label));
        return slots;
    }

private:
    /// A folder of which any part could not be read is not called torn, since that would let a repair remove it.
    bool note(std::string_view file, std::string_view cause, const Result<>& result)
    {
        if (result)
            return true;
        const bool isDamage = result.error().kind == Error::Kind::Damaged || result.error().isAbsent();
        if (m_folder.state == State::Sound || (m_folder.state == State::Torn && !isDamage)) {
            m_folder.state = isDamage ? State::Torn : State::Unmeasured;
            m_folder.cause = isDamage ? cause : "unreadable";
            m_folder.problem = Tr::tr("%1: %2.").arg(
                escapedForDisplay(file), result.error().isAbsent() ? Tr::tr("It is missing") : result.error().cause);
        }
        return false;
    }

    std::uint64_t sizeOf(std::string_view file) const
    {
        const auto found = m_folder.stamp->entries.find(std::string(file));
        return found == m_folder.stamp->entries.end() ? 0 : found->second.size;
    }

    Result<> requireSize(std::string_view file, std::uint64_t least) const
    {
        BINDERY_TRY(m_tree.openFile(file));
        if (sizeOf(file) < least)
            return damage(Tr::tr("It has %1, where the header needs %2").arg(sizeText(sizeOf(file)), sizeText(least)));
        return {};
    }

    Result<> readHeader(const VectorFolder::Expected& expected) const
    {
        const auto bytes = m_tree.readStart(files::header, Header::bytes + 1);
        const auto header = bytes ? Header::parse(*bytes) : std::unexpected(bytes.error());
        BINDERY_TRY(header);
        m_folder.header = m_folder.layout = *header;
        if (header->dimension != expected.dimension.value_or(header->dimension))
            return damage(
                Tr::tr("It has %1 dimensions, and the collection %2").arg(header->dimension).arg(*expected.dimension));
        return {};
    }

    void checkFiles(const Header& header, const Result<>& slotsRead, const std::vector<LabelledId>& ids)
    {
        const bool isWhole = note(files::data, "size", requireSize(files::data, header.count * header.slotBytes()));
        note(files::lengths, "size", requireSize(files::lengths, header.count * 4));
        if (note(files::data, "labels", slotsRead) && isWhole && m_folder.idCount) {
            m_hasWholeSlots = m_slots.size() == std::ssize(ids) && hasEachLabel(ids);
            if (!m_hasWholeSlots)
                note(files::idMap, "labels", damage(Tr::tr("Its labels are not those of the vectors")));
        }
        if (m_slotWithBadLinks && isWhole)
            note(files::data, "graph",
                 damage(Tr::tr("Slot %1 links to slots that do not exist").arg(*m_slotWithBadLinks)));
        // A header that promises more slots than there are says nothing that a walk could rely on.
        if (m_folder.deletedSlots && isWhole)
            m_folder.hasValidLinks = note(files::links, "links", walkLinks(header));
    }

    std::optional<std::uint64_t> slotOf(std::int64_t label) const
    {
        const auto found = m_slots.constFind(static_cast<std::uint64_t>(label));
        return found == m_slots.cend() ? std::nullopt : std::optional(*found);
    }

    /// Whether each id has a slot of its own. They are then marked.
    bool hasEachLabel(const std::vector<LabelledId>& ids)
    {
        m_hasId.assign(m_graph.nodes.size(), false);
        return std::ranges::all_of(ids, [&](const LabelledId& id) {
            const auto slot = slotOf(id.label);
            const bool isFree = slot && !m_hasId[*slot];
            if (isFree)
                m_hasId[*slot] = true;
            return isFree;
        });
    }

    /// Without a header, the slots are still found if they have the layout that the collection's settings imply.
    void salvage(const Header& guess, const std::vector<LabelledId>& ids)
    {
        // Without a count, the slots end wherever they stop making sense. Only an error of the system counts.
        if (const auto read = readSlots(guess, sizeOf(files::data) / guess.slotBytes());
            !read && read.error().kind != Error::Kind::Damaged)
            note(files::data, "size", read);
        m_folder.deletedSlots.reset();
        m_hasWholeSlots = hasEachLabel(ids);
        if (m_hasWholeSlots)
            m_folder.layout = guess;
        else
            m_slots.clear();
    }

    void listWholeSlots() const
    {
        auto& whole = m_folder.wholeSlots.emplace();
        for (Slot slot = 0; slot < m_hasId.size(); ++slot) {
            if (m_hasId[slot])
                whole.push_back(slot);
        }
    }

    Result<> readSlots(const Header& layout, std::uint64_t count)
    {
        auto file = m_tree.openFile(files::data);
        BINDERY_TRY(file);
        FileWindow window(std::move(*file), sizeOf(files::data));
        std::uint64_t deleted = 0;
        for (std::uint64_t slot = 0; slot < count; ++slot) {
            if (m_progress.cancelled() || std::cmp_greater(m_slots.size(), limits::items) || deleted > limits::items)
                return failure({}, Tr::tr("It is over the limit of 5 million ids"), EFBIG);
            const auto list = window.bytesAt(slot * layout.slotBytes(), layout.vectorOffset());
            BINDERY_TRY(list);
            auto links = linksIn(*list, layout.count);
            m_slotWithBadLinks = links ? m_slotWithBadLinks : m_slotWithBadLinks.value_or(slot);
            const bool isDeleted = ((*list)[2] & 1) != 0;
            m_graph.nodes.push_back({std::move(links).value_or(SearchGraph::Links()), {}, isDeleted});
            const auto label = window.at<std::uint64_t>((slot * layout.slotBytes()) + layout.labelOffset());
            BINDERY_TRY(label);
            // This also ends the reading of a sparse file at its first hole.
            if (isDeleted)
                ++deleted;
            else if (*label == 0 || m_slots.contains(*label))
                return damage(Tr::tr("Slot %1 has no label of its own").arg(slot));
            else
                m_slots.insert(*label, slot);
        }
        m_folder.deletedSlots = deleted;
        return {};
    }

    Result<> walkLinks(const Header& header)
    {
        auto file = m_tree.openFile(files::links);
        BINDERY_TRY(file);
        FileWindow window(std::move(*file), sizeOf(files::links));
        return readUpperLinks(window, header, m_graph);
    }

    VectorFolder& m_folder;
    const ReadOnlyTree& m_tree;
    const Progress& m_progress;
    /// The undeleted slots, by label.
    QHash<std::uint64_t, std::uint64_t> m_slots;
    /// By slot.
    std::vector<bool> m_hasId;
    std::optional<std::uint64_t> m_slotWithBadLinks;
    SearchGraph m_graph;
    bool m_hasWholeSlots = false;
};

} // namespace

VectorFolder VectorFolder::list(std::string path)
{
    VectorFolder folder{std::move(path)};
    auto stamp = stampOf(folder.path);
    if (stamp ? stamp->entries.empty() : stamp.error().isAbsent())
        folder.state = State::Absent;
    if (stamp) {
        folder.stamp = std::move(*stamp);
    } else if (folder.state != State::Absent) {
        const bool isNoFolder = stamp.error().number == ENOTDIR || stamp.error().number == ELOOP;
        folder.cause = "unreadable";
        folder.problem = isNoFolder ? Tr::tr("It is a link or a file, which Bindery does not follow.")
                                    : Tr::tr("%1.").arg(stamp.error().cause);
    }
    return folder;
}

Result<bool> VectorFolder::isAsListed() const
{
    if (!stamp)
        return true;
    const auto now = stampOf(path);
    BINDERY_TRY(now);
    return now->hash() == stamp->hash();
}

std::optional<VectorFolder::Slots> VectorFolder::check(const Expected& expected, const Progress& progress)
{
    if (state == State::Absent)
        return Slots();
    const auto tree = ReadOnlyTree::open(path);
    if (!tree && stamp)
        markUnreadable(tree.error());
    return tree && stamp ? FolderChecker(*this, *tree, progress).run(expected) : std::nullopt;
}

void VectorFolder::markUnreadable(const Error& error)
{
    state = State::Unmeasured;
    cause = "unreadable";
    problem = Tr::tr("%1.").arg(error.cause);
    graph.reset();
    wholeSlots.reset();
}

} // namespace bindery::chroma
