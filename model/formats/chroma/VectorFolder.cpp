#include "model/formats/chroma/VectorFolder.h"

#include "model/Tr.h"
#include "model/formats/chroma/Pickle.h"
#include "model/io/Limits.h"
#include "model/io/Text.h"

#include <QtEndian>

namespace bindery::chroma {
namespace {

using State = VectorFolder::State;

/// Reads a large file from front to back, a mebibyte at a time.
class Window
{
public:
    Window(Descriptor file, std::uint64_t size)
        : m_file(std::move(file))
        , m_size(size)
    {
    }

    template <typename Number>
    Result<Number> at(std::uint64_t offset)
    {
        if (offset + sizeof(Number) > m_size)
            return failure({}, Tr::tr("It breaks off"), Error::Kind::Damaged);
        if (offset < m_start || offset + sizeof(Number) > m_start + m_bytes.size()) {
            m_start = offset;
            m_bytes.resize(std::min<std::uint64_t>(limits::mebibyte, m_size - offset));
            if (!readAt(m_file.get(), m_bytes, offset)) {
                m_bytes.clear();
                return failure({}, Tr::tr("It could not be read to its end"), EIO);
            }
        }
        return qFromLittleEndian<Number>(&m_bytes[offset - m_start]);
    }

private:
    Descriptor m_file;
    std::uint64_t m_size;
    std::uint64_t m_start = 0;
    std::string m_bytes;
};

class Checker
{
public:
    Checker(VectorFolder& folder, const ReadOnlyTree& tree, const Progress& progress)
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
        auto ids = pickle ? readIdMap(*pickle) : std::unexpected(pickle.error());
        const bool lacksMap = !pickle && pickle.error().isAbsent();
        if (lacksMap && m_folder.header && m_folder.header->count > 0)
            note(files::idMap, "id-map-missing",
                 damage(Tr::tr("It is missing, and nothing else says which vector is whose")));
        else if (!ids && !lacksMap)
            note(files::idMap, "id-map", std::unexpected(ids.error()));
        if (ids)
            m_folder.idCount = ids->size();
        const auto known = std::move(ids).value_or(std::vector<LabelledId>());
        if (m_folder.header)
            checkFiles(*m_folder.header, known);
        else if (expected.dimension && !known.empty())
            salvage({0, *expected.dimension, 2 * expected.neighbours}, known);
        if (!m_folder.idCount && !lacksMap)
            return std::nullopt;
        VectorFolder::Slots slots(known.size());
        for (const auto& [id, label] : known) {
            const auto found = m_slots.find(static_cast<std::uint64_t>(label));
            slots.emplace(id, found == m_slots.end() ? std::nullopt : std::optional(found->second));
        }
        return slots;
    }

private:
    static std::unexpected<Error> damage(const QString& cause) { return failure({}, cause, Error::Kind::Damaged); }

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

    void checkFiles(const Header& header, const std::vector<LabelledId>& ids)
    {
        const bool isWhole = note(files::data, "size", requireSize(files::data, header.count * header.slotBytes()));
        note(files::lengths, "size", requireSize(files::lengths, header.count * 4));
        if (note(files::data, "labels",
                 readSlots(header, std::min(header.count, sizeOf(files::data) / header.slotBytes())))
            && isWhole && m_folder.idCount && (m_slots.size() != ids.size() || !hasEachLabel(ids)))
            note(files::idMap, "labels", damage(Tr::tr("Its labels are not those of the vectors")));
        if (m_slotWithBadLinks && isWhole)
            note(files::data, "graph",
                 damage(Tr::tr("Slot %1 links to slots that do not exist").arg(*m_slotWithBadLinks)));
        // A header that promises more slots than there are says nothing that a walk could rely on.
        if (m_folder.deletedSlots && isWhole)
            m_folder.hasValidLinks = note(files::links, "links", walkLinks(header));
    }

    bool hasEachLabel(const std::vector<LabelledId>& ids) const
    {
        auto left = m_slots;
        return std::ranges::all_of(
            ids, [&](const LabelledId& id) { return left.erase(static_cast<std::uint64_t>(id.label)) > 0; });
    }

    /// Without a header, the slots are still found if they have the layout that the collection's settings imply.
    void salvage(const Header& guess, const std::vector<LabelledId>& ids)
    {
        std::ignore = readSlots(guess, sizeOf(files::data) / guess.slotBytes());
        m_folder.deletedSlots.reset();
        if (hasEachLabel(ids))
            m_folder.layout = guess;
        else
            m_slots.clear();
    }

    /// Chroma follows these without looking, and crashes on one that leads nowhere.
    static bool hasSoundLinks(Window& window, const Header& layout, std::uint64_t slot)
    {
        const auto start = slot * layout.slotBytes();
        const std::uint64_t count = window.at<std::uint16_t>(start).value_or(0);
        for (std::uint64_t link = 1; link <= count; ++link) {
            if (link > layout.lowestNeighbours
                || window.at<std::uint32_t>(start + (4 * link)).value_or(0) >= layout.count)
                return false;
        }
        return true;
    }

    Result<> readSlots(const Header& layout, std::uint64_t count)
    {
        auto file = m_tree.openFile(files::data);
        BINDERY_TRY(file);
        Window window(std::move(*file), sizeOf(files::data));
        std::uint64_t deleted = 0;
        for (std::uint64_t slot = 0; slot < count; ++slot) {
            if (m_progress.cancelled() || m_slots.size() > limits::items)
                return failure({}, Tr::tr("It is over the limit of 5 million ids"), EFBIG);
            if (!m_slotWithBadLinks && !hasSoundLinks(window, layout, slot))
                m_slotWithBadLinks = slot;
            const auto flags = window.at<std::uint8_t>((slot * layout.slotBytes()) + 2);
            const auto label = window.at<std::uint64_t>((slot * layout.slotBytes()) + layout.labelOffset());
            BINDERY_TRY(flags);
            BINDERY_TRY(label);
            // This also ends the reading of a sparse file at its first hole.
            if ((*flags & 1U) != 0)
                ++deleted;
            else if (*label == 0 || !m_slots.emplace(*label, slot).second)
                return damage(Tr::tr("Slot %1 has no label of its own").arg(slot));
        }
        m_folder.deletedSlots = deleted;
        return {};
    }

    Result<> walkLinks(const Header& header) const
    {
        auto file = m_tree.openFile(files::links);
        BINDERY_TRY(file);
        const auto size = sizeOf(files::links);
        const auto mostPerSlot = header.topLevel * header.bytesPerLevel();
        if (const auto most = header.count * (4 + mostPerSlot); size > most)
            return damage(Tr::tr("It has grown to %1, where %2 is the most that it could need")
                              .arg(sizeText(size), sizeText(most)));
        Window window(std::move(*file), size);
        std::uint64_t offset = 0;
        for (std::uint64_t slot = 0; slot < header.count; ++slot) {
            const auto length = window.at<std::uint32_t>(offset);
            BINDERY_TRY(length);
            if (*length % header.bytesPerLevel() != 0 || *length > mostPerSlot)
                return damage(Tr::tr("The links of slot %1 have an impossible length").arg(slot));
            offset += 4 + std::uint64_t{*length};
        }
        if (offset != size)
            return damage(offset > size ? Tr::tr("It breaks off")
                                        : Tr::tr("It goes on after the links of the last slot"));
        return {};
    }

    VectorFolder& m_folder;
    const ReadOnlyTree& m_tree;
    const Progress& m_progress;
    /// The undeleted slots, by label.
    std::unordered_map<std::uint64_t, std::uint64_t> m_slots;
    std::optional<std::uint64_t> m_slotWithBadLinks;
};

} // namespace

VectorFolder VectorFolder::list(std::string path)
{
    VectorFolder folder{std::move(path)};
    const auto tree = ReadOnlyTree::open(folder.path);
    const auto opened = tree ? tree->openFolder("") : std::unexpected(tree.error());
    auto stamp = opened ? FolderStamp::of(opened->get(), folder.path) : std::unexpected(opened.error());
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

std::optional<VectorFolder::Slots> VectorFolder::check(const Expected& expected, const Progress& progress)
{
    if (state == State::Absent)
        return Slots();
    const auto tree = ReadOnlyTree::open(path);
    if (!tree && stamp)
        markUnreadable(tree.error());
    return tree && stamp ? Checker(*this, *tree, progress).run(expected) : std::nullopt;
}

void VectorFolder::markUnreadable(const Error& error)
{
    state = State::Unmeasured;
    cause = "unreadable";
    problem = Tr::tr("%1.").arg(error.cause);
}

SlotReader::SlotReader(const VectorFolder& folder, bool isCosine)
    : m_layout(folder.layout)
{
    const auto tree = ReadOnlyTree::open(folder.path);
    const auto open = [&](std::string_view name) {
        auto file = tree ? tree->openFile(name) : std::unexpected(tree.error());
        if (!file && !file.error().isAbsent())
            m_error = file.error();
        return std::move(file).value_or(Descriptor());
    };
    m_data = open(files::data);
    if (isCosine)
        m_lengths = open(files::lengths);
}

/// False for a file that is absent or too short, which is damage and no error.
bool SlotReader::fill(const Descriptor& file, std::span<char> bytes, std::uint64_t offset) const
{
    errno = 0;
    const bool isFilled = file && readAt(file.get(), bytes, offset);
    if (!isFilled && errno != 0)
        m_error = Error::system(errno, {});
    return isFilled;
}

Vector SlotReader::read(std::uint64_t slot) const
{
    std::string bytes(4 * m_layout.dimension, '\0');
    if (!fill(m_data, bytes, (slot * m_layout.slotBytes()) + m_layout.vectorOffset()))
        return {};
    auto vector = vectorOf(bytes);
    if (std::array<char, 4> length{}; fill(m_lengths, length, 4 * slot)) {
        for (const auto factor = qFromLittleEndian<float>(length.data()); auto& value : vector)
            value *= factor;
    }
    return m_error ? Vector() : vector;
}

} // namespace bindery::chroma
