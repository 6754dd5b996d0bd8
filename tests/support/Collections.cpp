#include "tests/support/Collections.h"

#include "model/io/FileSource.h"
#include "model/io/Uuid.h"
#include "model/records/JsonLines.h"
#include "model/records/Stream.h"
#include "repair/formats/chroma/ChromaDemo.h"

#include <QtEndian>

namespace bindery::test::collections {
namespace {

constexpr std::uint64_t savedCount = 8;
constexpr std::size_t slotBytes = 148;

} // namespace

std::string folderPath()
{
    return "store/" + uuidFrom("logVECTOR");
}

Store write(const Sandbox& sandbox, bool prunes)
{
    std::vector<Entry> entries;
    for (int number = 0; number < 10; ++number) {
        const auto digit = std::to_string(number);
        entries.push_back({'r' + digit, "Entry number " + digit, {static_cast<float>(number), 1}});
    }
    return write(sandbox, entries, savedCount, prunes);
}

Store write(const Sandbox& sandbox, const std::vector<Entry>& entries, std::size_t saved, bool prunes)
{
    sandbox.makeFolder("store");
    const auto database = connect(sandbox.path(databasePath));
    database->execute("BEGIN");
    chroma::StoreWriter writer(*database);
    writer.startCollection("log", entries.at(0).vector.size());
    for (std::size_t written = 0; const auto& [id, text, vector, source] : entries) {
        writer.add(id, text, vector, source);
        for (const auto& [path, content] : ++written == saved ? writer.flush(prunes) : chroma::StoreWriter::Folder())
            sandbox.write("store/" + path, content);
    }
    database->execute("COMMIT");
    return {"chroma", sandbox.path("store"), ""};
}

void loopEveryLink(const Sandbox& sandbox)
{
    const auto path = folderPath() + "/data_level0.bin";
    auto data = sandbox.read(path);
    for (std::uint32_t slot = 0; slot < savedCount; ++slot) {
        qToLittleEndian<std::uint32_t>(1, &data[slot * slotBytes]);
        qToLittleEndian(slot, &data[(slot * slotBytes) + 4]);
    }
    sandbox.write(path, data);
}

void addDeletedSlots(const Sandbox& sandbox, std::uint64_t count)
{
    const auto folder = folderPath() + '/';
    auto header = sandbox.read(folder + "header.bin");
    for (const std::size_t capacityOrCount : {12U, 20U})
        qToLittleEndian(savedCount + count, &header[capacityOrCount]);
    sandbox.write(folder + "header.bin", header);
    std::string slot(slotBytes, '\0');
    slot[2] = 1;
    auto data = sandbox.read(folder + "data_level0.bin");
    for (std::uint64_t added = 0; added < count; ++added)
        data += slot;
    sandbox.write(folder + "data_level0.bin", data);
    for (const auto* name : {"length.bin", "link_lists.bin"})
        sandbox.write(folder + name, sandbox.read(folder + name).append(4 * count, '\0'));
}

std::string addOrphan(const Sandbox& sandbox)
{
    auto name = uuidFrom("orphan");
    sandbox.copyIn(sandbox.path(folderPath()), "store/" + name);
    return name;
}

std::string exportAll(const Inspection& inspection)
{
    std::string text = inspection.unreadable.value_or(QString()).toStdString();
    Progress progress;
    for (const auto& collection : inspection.extraDocuments) {
        JsonLinesSink lines(collection.key, [&](std::string_view line) {
            text.append(collection.key).append(" ").append(line);
            return Result<>();
        });
        const auto files = filesOnDisk(inspection.store.root);
        const auto exported =
            files ? readRecords(inspection.store, *files, lines, progress) : std::unexpected(files.error());
        text += exported ? "" : exported.error().text().toStdString();
    }
    return text;
}

} // namespace bindery::test::collections
