#include "tests/support/Collections.h"

#include "model/io/FileSource.h"
#include "model/io/Uuid.h"
#include "model/records/JsonLines.h"
#include "model/records/Stream.h"
#include "repair/formats/chroma/ChromaDemo.h"

namespace bindery::test::collections {

std::string folderPath()
{
    return "store/" + uuidFrom("logVECTOR");
}

Store write(const Sandbox& sandbox, bool prunes)
{
    sandbox.makeFolder("store");
    const auto database = connect(sandbox.path(databasePath));
    database->execute("BEGIN");
    chroma::StoreWriter writer(*database);
    writer.startCollection("log", 2);
    for (int number = 0; number < 10; ++number) {
        const auto digit = std::to_string(number);
        writer.add('r' + digit, "Entry number " + digit, {static_cast<float>(number), 1});
        for (const auto& [path, content] : number == 7 ? writer.flush(prunes) : chroma::StoreWriter::Folder())
            sandbox.write("store/" + path, content);
    }
    database->execute("COMMIT");
    return {"chroma", sandbox.path("store"), ""};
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
