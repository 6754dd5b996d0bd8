#include "repair/formats/lance/Publisher.h"

#include "model/Tr.h"
#include "model/io/LittleEndian.h"
#include "model/io/Paths.h"

#include <QtEndian>
#include <protozero/pbf_writer.hpp>

#include <algorithm>

namespace bindery::lance {
namespace {

using Writer = protozero::pbf_writer;

constexpr Message::Tag highestFragment = 11;
constexpr Message::Tag nextRowId = 14;

void appendSized(std::string& bytes, std::string_view message)
{
    bytes += littleEndian({static_cast<std::uint32_t>(message.size())});
    bytes += message;
}

/// Puts a section with the indices that stay after `front`, and notes it in `members`.
void editIndices(const ManifestParts& source, const VersionEdit& edit, std::string& front, std::string& members)
{
    const auto all = source.indices();
    auto kept = all;
    std::erase_if(kept, [&](std::string_view index) { return edit.without.contains(Index::of(index).path); });
    if (kept.empty())
        return;
    if (kept.size() == all.size())
        return Writer(members).add_uint64(tags::indexSection, source.message.number(tags::indexSection));
    std::string section;
    for (const auto index : kept)
        Writer(section).add_bytes(1, index.begin(), index.size());
    Writer(members).add_uint64(tags::indexSection, front.size());
    appendSized(front, section);
}

/// Ids that were ever given out are never given out again, whichever version the new one starts from.
void addCounters(const Message& newest, std::string& members)
{
    auto highest = newest.has(highestFragment) ? std::optional(newest.number(highestFragment)) : std::nullopt;
    for (const auto fragment : newest.all(tags::fragment))
        highest = std::max(highest.value_or(0), Message(fragment).number(1));
    if (highest)
        Writer(members).add_uint64(highestFragment, *highest);
    if (newest.has(nextRowId))
        Writer(members).add_uint64(nextRowId, newest.number(nextRowId));
}

void addTime(const QDateTime& time, std::string& members)
{
    std::string message;
    Writer(message).add_int64(1, time.toSecsSinceEpoch());
    Writer(message).add_int32(2, time.time().msec() * 1'000'000);
    Writer(members).add_message(tags::time, message);
}

std::string describeManifest(std::string_view bytes)
{
    QStringList lines;
    std::ignore = attempt({}, [&] {
        const auto manifest = Manifest::of(bytes, ManifestParts::of(bytes).message.number(tags::version));
        std::size_t rows = 0;
        for (const auto& fragment : manifest.fragments)
            rows += fragment.liveRows();
        lines << Tr::tr("Version %1").arg(manifest.version) << Tr::tr("%Ln row(s)", nullptr, plural(rows))
              << Tr::tr("%Ln fragment(s)", nullptr, plural(manifest.fragments.size()));
        for (const auto& index : manifest.indices)
            lines << Tr::tr("The index “%1”").arg(excerpt(index.name));
    });
    return lines.join('\n').toStdString() + '\n';
}

std::string describeDeletions(std::string_view bytes)
{
    std::size_t count = 0;
    std::ignore = attempt({}, [&] { count = deletionsOf({.deletionPath = ".bin", .rows = UINT32_MAX}, bytes).size(); });
    return Tr::tr("%Ln deleted row(s) of this fragment, with those that were deleted before", nullptr, plural(count))
               .toStdString()
           + '\n';
}

} // namespace

Publisher::Publisher(const Scan& scan, const Table& table)
    : m_scan(&scan)
    , m_table(&table)
    , m_newest(table.versions.back().name)
{
}

std::string Publisher::readManifest(ManifestName name) const
{
    const auto inner = name.pathIn({});
    auto bytes = valueOf(m_scan->tree->read(m_table->pathOf(inner), limits::fileBytes));
    if (stampOf(valueOf(m_scan->tree->status(m_table->pathOf(inner))))
        != stampOf(m_table->entries.at(inner).status.value()))
        throw Fault({0, m_table->pathOf(inner), Tr::tr("It has changed since the scan")});
    return bytes;
}

/// Whoever can read the newest manifest can read it, and nobody else.
Step Publisher::create(const std::string& inner, std::string content, Order order) const
{
    auto step = Step::write(m_table->pathOf(inner), std::nullopt, std::move(content));
    const auto accessAt = [this](const std::string& path) { return Access::at(joinPath(m_scan->tree->root(), path)); };
    auto& write = step.get<WriteFile>();
    write.access = accessAt(m_table->versions.back().name.pathIn(m_table->path));
    write.newFolderAccess = {accessAt(m_table->pathOf(folders::versions))};
    write.readable = order == Order::Commit ? describeManifest : describeDeletions;
    step.order = order;
    return step;
}

std::string Publisher::writeDeletions(std::uint64_t fragment, const Offsets& offsets, std::vector<Step>& steps) const
{
    constexpr std::uint64_t bitmapKind = 1;
    auto bitmap = bitmapOf(offsets);
    // The owner draws this id at random. Here it follows from the rows, so that planning twice gives the same steps.
    auto id = ContentHash::of(bitmap).low;
    const auto pathFor = [&] {
        return joinPath(folders::deletions, std::to_string(fragment) + '-' + std::to_string(m_newest.version) + '-'
                                                + std::to_string(id) + ".bin");
    };
    while (m_table->entries.contains(pathFor()))
        ++id;
    steps.push_back(create(pathFor(), std::move(bitmap), Order::Prerequisite));
    std::string message;
    for (Message::Tag tag = 1; const auto number : {bitmapKind, m_newest.version, id, offsets.size()})
        Writer(message).add_uint64(tag++, number);
    return message;
}

std::string Publisher::editFragments(const Message& source, const VersionEdit& edit, std::vector<Step>& steps) const
{
    std::string members;
    for (const auto stored : source.all(tags::fragment)) {
        const auto fragment = Fragment::of(stored);
        const auto deleted = edit.deletions.find(fragment.id);
        const bool hasNewDeletions = deleted != edit.deletions.end();
        if (std::ranges::any_of(fragment.files, [&](const DataFile& file) { return edit.without.contains(file.path); })
            || (hasNewDeletions && deleted->second.size() == fragment.rows))
            continue;
        auto message = hasNewDeletions || edit.without.contains(fragment.deletionPath)
                           ? Message(stored).without({tags::deletion})
                           : std::string(stored);
        if (hasNewDeletions)
            Writer(message).add_message(tags::deletion, writeDeletions(fragment.id, deleted->second, steps));
        Writer(members).add_message(tags::fragment, message);
    }
    return members;
}

Result<std::vector<Step>> Publisher::publish(const VersionEdit& edit)
{
    constexpr std::uint64_t deletionsFlag = 1;
    std::vector<Step> steps;
    BINDERY_TRY(attempt(m_table->path, [&] {
        const auto newestBytes = m_planned.empty() ? readManifest(m_newest) : m_planned;
        const auto sourceBytes = edit.source ? readManifest(*edit.source) : newestBytes;
        const auto source = ManifestParts::of(sourceBytes);
        const auto fragments = editFragments(source.message, edit, steps);
        // Fields 4, 21 and 23 lead to what belongs to the source's own commit.
        auto members =
            source.message.without({tags::fragment, tags::version, 4, tags::indexSection, tags::time, tags::readerFlags,
                                    tags::writerFlags, highestFragment, tags::transaction, nextRowId, 21, 23})
            + fragments;
        std::string bytes(source.front);
        editIndices(source, edit, bytes, members);
        const auto isLost = [&](std::string_view index) { return edit.without.contains(Index::of(index).path); };
        if (!edit.source && Message(fragments).all(tags::fragment) == source.message.all(tags::fragment)
            && std::ranges::none_of(source.indices(), isLost))
            return;
        for (const auto flags : {tags::readerFlags, tags::writerFlags})
            Writer(members).add_uint64(flags, source.message.number(flags) | (steps.empty() ? 0 : deletionsFlag));
        addCounters(ManifestParts::of(newestBytes).message, members);
        Writer(members).add_uint64(tags::version, ++m_newest.version);
        const auto timeless = ContentHash::of(bytes + members);
        addTime(std::max(m_scan->time, m_table->versions.back().time.value_or(m_scan->time).addMSecs(1)), members);
        const auto position = bytes.size();
        appendSized(bytes, members);
        bytes += littleEndian({std::uint64_t{position}});
        m_planned = bytes.append(sourceBytes, sourceBytes.size() - 8);
        steps.push_back(create(m_newest.pathIn({}), m_planned, Order::Commit));
        steps.back().get<WriteFile>().timeless = timeless;
    }));
    return steps;
}

} // namespace bindery::lance
