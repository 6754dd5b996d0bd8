#include "model/codecs/JsonReader.h"
#include "model/discovery/Detection.h"
#include "model/formats/jsonrag/Scan.h"
#include "tests/model/formats/jsonrag/RagTexts.h"

#include <sys/stat.h>

#include <cmath>
#include <filesystem>
#include <random>

namespace bindery::test {

class RagReaderTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void reproducesTheOwnersVerdict_data();
    void reproducesTheOwnersVerdict();
    void judges_data();
    void judges();
    void readsUpToTheSizeLimit();
    void readsUpToTheDocumentLimit();
    void countsChunksAgainstTheirLimit();
    void refusesWhatIsNoPlainFile_data();
    void refusesWhatIsNoPlainFile();
    void doesNotTakeUnreadableForEmpty();
    void knowsWhichTemporaryFilesStopTheOwner();
    void comparesSources_data();
    void comparesSources();
    void readsNoSourceOutsideTheProject();
    void showsWhatSurvivesACut();
    void keepsMarkupInTextAsText();
    void givesEveryDocumentItsOwnKey();
    void detects_data();
    void detects();
    void findsAStoreByWhatLiesBesideIt_data();
    void findsAStoreByWhatLiesBesideIt();
    void skipsNumbersAsTheGeneralReaderDoes();
    void survivesMutation_data();
    void survivesMutation();
};

namespace {

using namespace rag;
using namespace std::string_literals;
namespace fs = std::filesystem;

const Suite<RagReaderTest> ragReaderSuite;
constexpr std::size_t sizeLimit = 67'108'864;

/// Each as "code" or "code/cause", and a note in brackets.
QString findingsOf(const Inspection& inspection)
{
    QStringList all;
    for (const auto& finding : inspection.findings) {
        // The checks of content that all stores of records share are left to ContentTest.
        if (!finding.kind->code.starts_with("json-rag."))
            continue;
        auto text = withoutFamily(finding.kind->code);
        if (!finding.cause.empty())
            text.append('/').append(escapedForDisplay(finding.cause));
        all << (finding.severity == Severity::Info ? QString("(%1)").arg(text) : text);
    }
    return all.join(' ');
}

std::map<std::string, std::array<long, 5>> timesIn(const Sandbox& sandbox)
{
    std::map<std::string, std::array<long, 5>> times;
    for (const auto& entry : fs::recursive_directory_iterator(sandbox.path())) {
        struct stat status{};
        ::lstat(entry.path().c_str(), &status);
        times[entry.path()] = {static_cast<long>(status.st_ino), status.st_mtim.tv_sec, status.st_mtim.tv_nsec,
                               status.st_ctim.tv_sec, status.st_ctim.tv_nsec};
    }
    return times;
}

std::vector<Document> openAll(const Inspection& inspection)
{
    std::set<std::string> keys;
    for (const auto& item : inspection.items)
        keys.insert(item.key);
    for (const auto& extraDocument : inspection.extraDocuments)
        keys.insert(extraDocument.key);
    for (const auto& finding : inspection.findings)
        keys.insert(finding.documentKey());
    std::vector<Document> documents;
    for (const auto& key : keys) {
        const auto links = documents.emplace_back(inspection.details->open(inspection, key)).links;
        if (!links.empty())
            documents.push_back(inspection.details->open(inspection, links.back().target));
    }
    return documents;
}

QString storesAt(const Sandbox& sandbox, const std::string& path, std::string_view format = {})
{
    QStringList names;
    for (const auto& store : detectStores(sandbox.path(path), format).value_or(std::vector<Store>()))
        names << QString("%1:%2").arg(escapedForDisplay(store.format), escapedForDisplay(store.content));
    return names.join(' ');
}

/// A "^" in `bytes` is no part of them, and marks the offset of the first finding.
void row(const char* name, const std::string& bytes, const char* reason = "", const char* findings = "")
{
    QTest::newRow(name) << bytes << std::string(reason) << QString(findings);
}

std::string withDocument(const std::string& record)
{
    return storeOf({record}, {chunk("a", 0)});
}

std::string withChunk(const std::string& record)
{
    return storeOf({document("a")}, {chunk("a", 0), record});
}

void addRootRows()
{
    const auto sound = withDocument(document("a"));
    const auto bom = "\xEF\xBB\xBF"s;
    row("sound", sound);
    row("empty store", storeOf({}, {}));
    row("chunks first", R"({"chunks":[)" + chunk("a", 0) + R"(],"documents":[)" + document("a") + "]}");
    row("white space", " \t\r\n" + replaced(replaced(sound, ",", " \r\n,\t"), ":", " : ") + "\r\n");
    row("escapes in names", edited(edited(sound, "chunks", "ch\\u0075nks"), "title", "\\u0074itle"));
    row("empty file", "^", "json", "file.blank");
    row("only white space", " \n^", "json", "file.blank");
    row("only zeros", '^' + std::string(100, '\0'), "json", "file.blank");
    row("prose", "^Hello", "json", "file.shape");
    for (const auto* text : {"^null", "^[]", "^{}", "^7", R"(^{"documents":[]})", R"(^{"chunks":[]})",
                             R"(^{"documents":{},"chunks":[]})", R"(^{"documents":[],"chunks":null})"})
        row(text, text, "validation", "file.shape");
    row("trailing bytes", sound + "^x", "json", "file.trailing");
    row("trailing zeros", sound + "^\0\0"s, "json", "file.trailing");
    row("no last brace", sound.substr(0, sound.size() - 1) + '^', "json", "file.unclosed");
    row("no last bracket", sound.substr(0, sound.size() - 2) + '^', "json", "file.cut/cut");
    const auto intoText = sound.substr(0, sound.find("Text") + 2);
    row("cut, then saved by an editor", intoText + "^\n", "json", "file.cut/cut");
    row("cut inside a character", intoText + "\xC3^", "utf8", "file.cut/cut");
    row("tail of zeros", intoText + "^\0\0\0"s, "json", "file.cut/zero-tail");
    row("hole", edited(sound, "Text", "T^\0\0t"s), "json", "file.garbled/hole");
    for (const auto& [from, to] : {std::pair("\"chunks\"", "^/* note */\"chunks\""),
                                   {"0}]", "0},^]"},
                                   {"0.6", "^NaN"},
                                   {"0.6", "0^6"},
                                   {"0.6", "^.6"},
                                   {"0.6", "^+1"},
                                   {"0.8", "0.8,^"},
                                   {"Text", "Te^\txt"},
                                   {"Text", "Te^\\xt"},
                                   {"Text", "^\\u12g4"},
                                   {"\"Text\"", "^'Text'"}})
        row(to, edited(sound, from, to), "json", "file.garbled/syntax");
    row("one byte-order mark", '^' + bom + sound, "", "file.bom");
    row("two byte-order marks", '^' + bom + bom + sound, "json", "file.bom");
    row("offsets count the mark", bom + sound + "^x", "json", "file.trailing file.bom");
    row("UTF-16", '^' + asUtf16(sound), "utf8", "file.encoding/utf16");
    row("not UTF-8 outside records", extended(sound, "\"x\":\"\xFF\""), "utf8", "(member.unknown) file.encoding");
    row("unknown member", extended(sound, R"("version":^1e999)"), "", "(member.unknown)");
    row("last member wins", extended(sound, R"("chunks":^[])"), "", "member.duplicate");
    row("hidden member is not validated", edited(sound, R"("documents":)", R"("documents":[7],"documents":^)"), "",
        "member.duplicate");
    row("last member is validated", extended(sound, R"("chunks":null)"), "validation", "file.shape member.duplicate");
}

void addDocumentRows()
{
    const auto sound = document("a");
    const auto bad = [&](const char* from, const char* to, const char* findings) {
        row(qPrintable(QString("document: %1 as %2").arg(from, to)), withDocument('^' + edited(sound, from, to)),
            "validation", findings);
    };
    const auto good = [&](const char* from, const char* to) {
        row(qPrintable(QString("document: %1 as %2").arg(from, to)), withDocument(edited(sound, from, to)));
    };
    for (const auto* id : {"\"\"", "1", "null"})
        bad("\"a\"", id, "record.unusable/id chunk.orphan/documentId (document.chunkless)");
    bad("\"id\"", "\"Id\"", "record.unusable/id chunk.orphan/documentId (document.chunkless)");
    bad("\"Title a\"", "null", "document.metadata/title");
    bad("title", "other", "document.metadata/title");
    bad("\"\"", "[]", "document.metadata/source");
    bad("source", "other", "document.metadata/source");
    bad("\"md\"", "false", "document.metadata/type");
    bad("type", "other", "document.metadata/type");
    bad("createdAt", "other", "document.metadata/createdAt");
    for (const auto* time : {"\"2026\"", "null", "1e999", "-1e999"})
        bad("1798175384584", time, "document.metadata/createdAt");
    for (const auto* time : {"-1", "0.5", "1e-999", "1e308"})
        good("1798175384584", time);
    bad("}", R"(,"url":null})", "document.null-url/url");
    bad("}", R"(,"url":1})", "document.metadata/url");
    good("}", R"(,"url":""})");
    good("}", R"(,"extra":{"id":1e999}})");
    good("Title a", "");
    good("md", "");
    good("\"a\"", R"("\u0061")");
    row("document is no object", storeOf({"^[]"}, {}), "validation", "record.unusable/id (document.chunkless)");
    row("document without chunks", storeOf({sound}, {}), "", "(document.chunkless)");
    row("identical documents", storeOf({sound, '^' + sound}, {chunk("a", 0)}), "validation", "record.identical/id");
    const auto other = document("\\u0061");
    row("ids equal once unescaped", storeOf({sound, '^' + other}, {chunk("a", 0)}), "validation",
        "record.duplicate-id/id");
    row("copy of the second of one id", storeOf({sound, '^' + other, other}, {chunk("a", 0)}), "validation",
        "record.duplicate-id/id record.identical/id");
    for (const auto& [one, two] : {std::pair("a", "A"),
                                   {"\\ud800", "\\ud801"},
                                   {"\\u00e9", "e\\u0301"},
                                   {"\\ud800", "\\ufffd"},
                                   {"a\\u0000", "a"}})
        row(qPrintable(QString("ids %1 and %2").arg(one, two)),
            storeOf({document(one), document(two)}, {chunk(one, 0), chunk(two, 0)}));
    row("escaped pair is its character", storeOf({document("\\ud83d\\ude00")}, {chunk("😀", 0)}));
    row("repeated field", withDocument('^' + edited(sound, "{", R"({"title":7,)")), "", "member.duplicate");
    row("deep member", withDocument(extended(sound, "\"x\":" + std::string(100'000, '[') + std::string(100'000, ']'))),
        "", "member.too-deep");
}

void addChunkRows()
{
    const auto sound = chunk("a", 1);
    const auto bad = [&](const char* from, const char* to, const char* findings, const char* reason = "validation") {
        row(qPrintable(QString("chunk: %1 as %2").arg(from, escapedForDisplay(to))),
            withChunk('^' + edited(sound, from, to)), reason, findings);
    };
    const auto good = [&](const char* from, const char* to) {
        row(qPrintable(QString("chunk: %1 as %2").arg(from, escapedForDisplay(to))),
            withChunk(edited(sound, from, to)));
    };
    bad("a-1", "", "record.unusable/id");
    bad("\"a-1\"", "1", "record.unusable/id");
    bad("a-1", "a-0", "record.duplicate-id/id");
    good("a-1", "a");
    bad("\"a\"", "\"A\"", "chunk.orphan/documentId");
    bad("\"a\"", "null", "record.unusable/documentId");
    bad("documentId", "uploadId", "record.unusable/documentId");
    bad("\"Text\"", "null", "record.unusable/text");
    bad("text", "other", "record.unusable/text");
    for (const auto* text : {"", "\\ud83d", "\\ude00", "\\u0000", "\xEF\xBF\xBF", "\x7F\xE2\x80\xA8", "\\/"})
        good("Text", text);
    for (const auto* text : {"\xFC", "\xC0\x80", "\xED\xA0\x80", "\xE2\x82", "\xF4\x90\x80\x80"})
        bad("Text", text, "file.encoding", "utf8");
    for (const auto* embedding : {"null", "\"\"", "{}", "[null,1]", "[\"1\",1]", "[[1],1]", "[1e999,1]", "[1,-1e999]"})
        bad("[0.6,0.8]", embedding, "embedding.invalid/embedding");
    bad("embedding", "other", "embedding.invalid/embedding");
    for (const auto* embedding : {"[]", "[ ]", "[1e300,-1E+39]", "[1e-999,1]"})
        good("[0.6,0.8]", embedding);
    for (const auto* index : {":1.5}", ":-1}", ":\"0\"}", ":null}", ":1e999}", ":0}", ":-0}", ":1e-999}"})
        bad(":1}", index, "chunk.index/index");
    bad("index", "other", "chunk.index/index");
    for (const auto* index : {":1.0e0}", ":1e300}", ":7}", ":1,\"extra\":null}"})
        good(":1}", index);
    const auto numbered = [](int id, const std::string& index) {
        return edited(chunk("a", id), ':' + std::to_string(id) + '}', ':' + index + '}');
    };
    row("index of minus zero", storeOf({document("a")}, {numbered(0, "-0")}));
    row("indexes beyond 2^53",
        storeOf({document("a")}, {numbered(0, "9007199254740992"), '^' + numbered(1, "9007199254740993")}),
        "validation", "chunk.index/index");
    row("chunk is no object", withChunk("^null"), "validation", "record.unusable/id");
    row("identical chunks", withChunk('^' + chunk("a", 0)), "validation", "record.identical/id");
    row("one id in two documents",
        storeOf({document("a"), document("b")}, {chunk("a", 0), '^' + edited(chunk("b", 0), "b-0", "a-0")}),
        "validation", "record.duplicate-id/id");
    row("most dimensions", storeOf({document("a")}, {chunk("a", 0, "", embeddingOfSize(16'384))}));
    row("too many dimensions", withChunk('^' + chunk("a", 1, "", embeddingOfSize(16'385))), "validation",
        "embedding.invalid/embedding");
    row("mixed dimensions", withChunk(chunk("a", 1, "", "[1]")), "", "embedding.mixed-dimensions");
    row("zero vector", withChunk(chunk("a", 1, "", "[0,-0.0]")), "", "(embedding.zero)");
    row("last embedding wins", withChunk('^' + extended(sound, R"("embedding":null)")), "validation",
        "embedding.invalid/embedding member.duplicate");
}

void addLegacyRows()
{
    const auto sound = asLegacy(withDocument(document("a")));
    row("legacy", sound, "", "(file.legacy)");
    row("empty legacy", asLegacy(storeOf({}, {})), "", "(file.legacy)");
    row("legacy orphan", asLegacy(withChunk(chunk("b", 0))), "legacy-validation",
        "(file.legacy) chunk.orphan/uploadId");
    row("legacy twin", asLegacy(withChunk(chunk("a", 0))), "legacy-validation", "(file.legacy) record.identical/id");
    row("legacy empty id", edited(sound, "a-0", ""), "legacy-validation",
        "(file.legacy) record.unusable/id (document.chunkless)");
    row("legacy empty id and wrong type", edited(edited(sound, "a-0", ""), "0.6", "null"), "validation",
        "(file.legacy) record.unusable/id (document.chunkless)");
    row("legacy wrong type", edited(sound, "0.6", "null"), "validation", "(file.legacy) embedding.invalid/embedding");
    row("legacy hides documents", extended(sound, R"("documents":^[7])"), "", "member.legacy-shadow");
    row("legacy has no fallback",
        extended(storeOf({document("a")}, {extended(chunk("a", 0), R"("uploadId":"a")")}), R"("uploads":[])"),
        "legacy-validation", "member.legacy-shadow chunk.orphan/uploadId");
    row("uploads beside current chunks", extended(withDocument(document("a")), R"("uploads":^[])"), "",
        "(member.unknown)");
    row("uploads of the wrong type", extended(storeOf({}, {}), R"("uploads":^[7])"), "", "(member.unknown)");
}

std::string mutated(std::string bytes, std::mt19937& random)
{
    constexpr std::string_view marks = "{}[],:\"\\ -e0n\xFF";
    const auto below = [&](std::size_t bound) { return random() % bound; };
    for (auto rounds = 1 + below(3); rounds > 0 && !bytes.empty(); --rounds) {
        const auto at = below(bytes.size());
        const auto length = std::min(1 + below(300), bytes.size() - at);
        switch (below(6)) {
        case 0:
            bytes[at] = static_cast<char>(bytes[at] ^ (1 << below(8)));
            break;
        case 1:
            bytes[at] = marks[below(marks.size())];
            break;
        case 2:
            bytes.resize(at);
            break;
        case 3:
            bytes.replace(at, length, length, '\0');
            break;
        case 4:
            bytes.erase(at, length);
            break;
        default:
            bytes.insert(below(bytes.size()), bytes.substr(at, length));
        }
    }
    return bytes;
}

} // namespace

void RagReaderTest::reproducesTheOwnersVerdict_data()
{
    QTest::addColumn<int>("place");
    for (int place = 0; const auto& expected : expectedRows())
        QTest::newRow(expected.at("case").c_str()) << place++;
}

void RagReaderTest::reproducesTheOwnersVerdict()
{
    QFETCH(int, place);
    const auto expected = expectedRows().at(static_cast<std::size_t>(place));
    const auto& name = expected.at("case");
    const Sandbox sandbox;
    const auto store = copyFixture(sandbox, name);
    const auto contents = sandbox.contents();
    const auto times = timesIn(sandbox);

    QCOMPARE(storesAt(sandbox, "data"), "json-rag:index.json");
    const auto inspection = Rig().examine(store).inspection;
    QVERIFY(!openAll(inspection).empty());
    QVERIFY(sandbox.contents() == contents);
    QVERIFY(timesIn(sandbox) == times);

    QCOMPARE(inspection.owner->verdict, expected.at("verdict"));
    QCOMPARE(inspection.owner->reason.empty() ? "-"s : inspection.owner->reason, expected.at("reason"));
    if (expected.at("documents") != "-") {
        QCOMPARE(std::to_string(inspection.items.size()), expected.at("documents"));
        QCOMPARE(std::to_string(statisticOf(inspection, "chunks")), expected.at("chunks"));
    }
    const std::set<std::string> healthy{"healthy",        "healthy-v2",     "healthy-v3",     "empty-store",
                                        "lone-surrogate", "legacy-uploads", "unknown-fields", "lock-live"};
    auto verdict = healthy.contains(name) ? "healthy"s : "damaged"s;
    if (expected.at("verdict") == "corrupt" || expected.at("verdict") == "absent")
        verdict = expected.at("verdict");
    QCOMPARE(idOf(inspection.verdict()).toStdString(), verdict);
    QString lock = expected.at("setup").contains("age=") ? "stale" : "free";
    if (expected.at("verdict") == "unavailable")
        lock = name == "lock-live" ? "held" : "wedged";
    QCOMPARE(idOf(inspection.lock.state), lock);
    if (expected.at("verdict_when_aged") != "-") {
        setTime(sandbox, lockPath, FakeClock().now().addSecs(-3600));
        QCOMPARE(inspect(store).owner->verdict, expected.at("verdict_when_aged"));
    }
}

void RagReaderTest::judges_data()
{
    QTest::addColumn<std::string>("marked");
    QTest::addColumn<std::string>("reason");
    QTest::addColumn<QString>("findings");
    addRootRows();
    addDocumentRows();
    addChunkRows();
    addLegacyRows();
}

void RagReaderTest::judges()
{
    QFETCH(std::string, marked);
    QFETCH(std::string, reason);
    QFETCH(QString, findings);
    const Sandbox sandbox;
    const auto inspection = inspectBytes(sandbox, replaced(marked, "^", ""));
    QCOMPARE(inspection.owner->reason, reason);
    QCOMPARE(inspection.owner->verdict, reason.empty() ? "ok"s : "corrupt"s);
    QCOMPARE(findingsOf(inspection), findings);
    QCOMPARE(inspection.verdict() == Verdict::Corrupt, !reason.empty());
    QCOMPARE(std::ranges::count(inspection.findings, Severity::Error, &Finding::severity) > 0, !reason.empty());
    if (marked.contains('^'))
        QCOMPARE(inspection.findings.front().offset.value_or(SIZE_MAX), marked.find('^'));
    for (const auto& document : openAll(inspection))
        QCOMPARE(document.problem, "");
}

void RagReaderTest::readsUpToTheSizeLimit()
{
    const Sandbox sandbox;
    auto bytes = withDocument(document("a"));
    bytes.resize(sizeLimit, ' ');
    const auto inspection = inspectBytes(sandbox, bytes);
    QCOMPARE(inspection.owner->verdict, "ok"s);
    QCOMPARE(findingsOf(inspection), "(file.near-limit)");
    QCOMPARE(inspection.capacity->bytes, sizeLimit);
    QCOMPARE(inspection.capacity->limit, sizeLimit);

    // The size counts before the content does, and a file beyond Bindery's own limit is not read.
    fs::resize_file(sandbox.path(storePath), sizeLimit + 1);
    QCOMPARE(inspect(storeIn(sandbox)).owner->reason, "size"s);
    fs::resize_file(sandbox.path(storePath), 17 * sizeLimit);
    const auto huge = Rig().examine(storeIn(sandbox));
    QCOMPARE(huge.inspection.owner->reason, "size"s);
    QCOMPARE(statisticOf(huge.inspection, "chunks"), -1);
    QVERIFY(huge.offers.all.empty());
}

void RagReaderTest::readsUpToTheDocumentLimit()
{
    std::vector<std::string> documents;
    while (documents.size() < 100'000)
        documents.push_back(document(std::to_string(documents.size())));
    QVERIFY(jsonrag::Contents(storeOf(documents, {})).isValid());
    documents.push_back(document("a"));
    const Sandbox sandbox;
    const auto inspection = inspectBytes(sandbox, storeOf(documents, {}));
    QCOMPARE(inspection.owner->reason, "validation"s);
    QCOMPARE(findingsOf(inspection), "file.too-large/count (document.chunkless)");
}

void RagReaderTest::countsChunksAgainstTheirLimit()
{
    // A million valid chunks barely fit in the size limit, so these only have to be counted.
    const auto withChunks = [](std::size_t count) {
        return R"({"documents":[],"chunks":)" + embeddingOfSize(count) + '}';
    };
    QVERIFY(!jsonrag::Contents(withChunks(1'000'000)).exceedsCounts());
    QVERIFY(jsonrag::Contents(withChunks(1'000'001)).exceedsCounts());
}

void RagReaderTest::refusesWhatIsNoPlainFile_data()
{
    QTest::addColumn<QString>("kind");
    for (const auto* kind : {"link", "dangling link", "folder", "FIFO"})
        QTest::newRow(kind) << kind;
}

void RagReaderTest::refusesWhatIsNoPlainFile()
{
    QFETCH(QString, kind);
    const Sandbox sandbox;
    sandbox.write("data/real", storeOf({}, {}));
    if (kind == "folder")
        sandbox.makeFolder(storePath);
    else if (kind == "FIFO")
        QCOMPARE(::mkfifo(sandbox.path(storePath).c_str(), 0600), 0);
    else
        fs::create_symlink(kind == "link" ? "real" : "gone", sandbox.path(storePath));
    QCOMPARE(storesAt(sandbox, "data"), "json-rag:index.json");
    const auto examination = Rig().examine(storeIn(sandbox));
    QCOMPARE(examination.inspection.verdict(), Verdict::Unreadable);
    QCOMPARE(examination.inspection.owner->verdict, "unavailable"s);
    QCOMPARE(examination.offers.blockers.at(0).code(), "store.unreadable"s);
}

void RagReaderTest::doesNotTakeUnreadableForEmpty()
{
    const Sandbox sandbox;
    sandbox.makeFolder("data");
    QCOMPARE(inspect(storeIn(sandbox)).verdict(), Verdict::Absent);
    sandbox.write(storePath, storeOf({}, {}));
    fs::permissions(sandbox.path(storePath), fs::perms::none);
    const AsOrdinaryUser user(sandbox);
    const auto inspection = inspect(storeIn(sandbox));
    QCOMPARE(inspection.verdict(), Verdict::Unreadable);
    QCOMPARE(inspection.owner->reason, "io"s);
}

void RagReaderTest::knowsWhichTemporaryFilesStopTheOwner()
{
    const Sandbox sandbox;
    sandbox.makeFolder(storePath + ".tmp.abc");
    QCOMPARE(inspectBytes(sandbox, storeOf({}, {})).verdict(), Verdict::Healthy);
    sandbox.makeFolder(storePath + ".tmp");
    QCOMPARE(inspect(storeIn(sandbox)).owner->reason, "temp-not-file"s);
    sandbox.remove(storePath + ".tmp");
    const auto prefix = storePath + ".tmp.";
    for (int number = 1000; number < 2024; ++number)
        sandbox.write(prefix + uuid('0').replace(0, 4, std::to_string(number)), "");
    QCOMPARE(inspect(storeIn(sandbox)).owner->verdict, "ok"s);
    sandbox.write(storePath + ".tmp", "");
    QCOMPARE(inspect(storeIn(sandbox)).owner->verdict, "unavailable"s);
}

void RagReaderTest::comparesSources_data()
{
    QTest::addColumn<std::string>("file");
    QTest::addColumn<std::string>("texts");
    QTest::addColumn<QString>("findings");
    const auto* outdated = "(document.outdated)";
    row("one chunk", "one two\n", "one two");
    row("overlap", "one two three four", "one two|two three|three four");
    row("no overlap", "one\n\ntwo", "one|two");
    row("repeated text", "la la la la la end", "la la|la la|la la|la la end");
    row("repeated to the end", "la la la la", "la la|la la|la la");
    row("refrain", "A refrain B refrain C", "A refrain|refrain B refrain|refrain C");
    row("CRLF and a byte-order mark", "\xEF\xBB\xBFone\r\ntwo\r\n", "one\\ntwo");
    row("starts in an emoji", "one😀two", "one😀|\\ude00two");
    row("ends in an emoji", "one😀two", "one\\ud83d|ne😀two");
    row("file is not UTF-8", "gr\xFCn", "gr\\ufffdn");
    row("word changed", "one 2 three", "one two|two three", outdated);
    row("text added in front", "zero one two", "one two", outdated);
    row("text added between", "one and two", "one|two", outdated);
    row("text added behind", "one two three", "one|two", outdated);
    row("text removed", "one", "one|two", outdated);
    row("order changed", "two one", "one|two", outdated);
    row("file emptied", "", "one", outdated);
    row("no chunks of an empty file", "\n", "", "(document.chunkless)");
    row("no chunks of a file with text", "one", "", "document.chunkless");
}

void RagReaderTest::comparesSources()
{
    QFETCH(std::string, file);
    QFETCH(std::string, texts);
    QFETCH(QString, findings);
    const Sandbox sandbox;
    sandbox.write("content/a.md", file);
    std::vector<std::string> chunks;
    // Backwards, since the index gives the order.
    for (const auto text : split(texts, '|')) {
        if (!text.empty())
            chunks.insert(chunks.begin(), chunk("a", static_cast<int>(chunks.size()), std::string(text)));
    }
    const auto inspection = inspectBytes(sandbox, storeOf({document("a", "content/a.md")}, chunks));
    QCOMPARE(findingsOf(inspection), findings);
    QCOMPARE(idOf(*inspection.items.at(0).freshness),
             findings.isEmpty() || findings == "(document.chunkless)" ? "fresh" : "stale");
}

void RagReaderTest::readsNoSourceOutsideTheProject()
{
    const Sandbox sandbox;
    sandbox.write("outside.md", "Text");
    sandbox.write("app/inside.md", "Text");
    fs::create_symlink("../outside.md", sandbox.path("app/link.md"));
    fs::create_symlink("..", sandbox.path("app/up"));
    QCOMPARE(::mkfifo(sandbox.path("app/pipe").c_str(), 0600), 0);
    const auto freshnessOf = [&](const std::string& source) {
        sandbox.write("app/data/index.json", withDocument(document("a", source)));
        const auto freshness = inspect({"json-rag", sandbox.path("app/data"), "index.json"}).items.at(0).freshness;
        return freshness ? idOf(*freshness) : "none";
    };
    QCOMPARE(freshnessOf("./inside.md"), "fresh");
    QCOMPARE(freshnessOf(sandbox.path("app/inside.md")), "fresh");
    QCOMPARE(freshnessOf("gone.md"), "missing");
    QCOMPARE(freshnessOf("upload:inside.md"), "none");
    QCOMPARE(freshnessOf(""), "none");
    for (const auto& source : {"../outside.md"s, "data/../../outside.md"s, sandbox.path("outside.md"), "link.md"s,
                               "up/outside.md"s, "pipe"s, "data"s})
        QVERIFY2(freshnessOf(source) == "unknown", source.c_str());
    QVERIFY(freshnessOf("inside.md\\u0000x") != "fresh");
}

void RagReaderTest::showsWhatSurvivesACut()
{
    const Sandbox sandbox;
    const auto whole = storeOf({document("a"), document("b"), document("c")},
                               {chunk("a", 0, "First"), chunk("b", 0, "Second"), chunk("b", 1, "Third", "[0.25,1]")});
    const auto inspection = inspectBytes(sandbox, whole.substr(0, whole.find("0.25")));
    QStringList states;
    for (const auto& item : inspection.items)
        states << idOf(item.state);
    QCOMPARE(states.join(' '), "ok failed failed");
    QCOMPARE(statisticOf(inspection, "chunks"), 2);
    const auto preview = inspection.details->open(inspection, "b").previewHtml;
    QVERIFY(preview.contains("Second") && preview.contains("Third") && !preview.contains("First"));
    const auto file = inspection.details->open(inspection, inspection.findings.at(0).documentKey());
    QVERIFY(file.source.section('\n', 1, 1).contains(QString::number(whole.find("0.25"))));
    QVERIFY(file.source.contains("First"));
}

void RagReaderTest::keepsMarkupInTextAsText()
{
    const Sandbox sandbox;
    const auto markup = "<img src=x>"s;
    const auto inspection = inspectBytes(
        sandbox, storeOf({document(markup, markup)}, {chunk(markup, 0, markup), chunk(markup, 1, markup)}));
    QString html;
    for (const auto& document : openAll(inspection))
        html += document.previewHtml;
    QVERIFY(html.contains("&lt;img"));
    QVERIFY(!html.contains("<img"));
}

void RagReaderTest::givesEveryDocumentItsOwnKey()
{
    const Sandbox sandbox;
    const auto inspection = inspectBytes(
        sandbox,
        storeOf({document("a"), document("a #3"), document("a"), document("\\u0001index.json"), "1", "2"}, {}));
    std::set<QString> places;
    for (const auto& item : inspection.items)
        places.insert(inspection.details->open(inspection, item.key).place);
    QCOMPARE(places.size(), 6U);
    QVERIFY(std::ranges::all_of(places, [](const QString& place) { return place.startsWith("index.json, byte"); }));
}

void RagReaderTest::detects_data()
{
    QTest::addColumn<std::string>("bytes");
    QTest::addColumn<std::string>("name");
    QTest::addColumn<QString>("foundBy");
    const auto sound = withDocument(document("a"));
    const auto* both = "file project";
    row("usual name", sound, "index.json", both);
    row("knowledge index", sound, "knowledge-index.json", both);
    row("other name", sound, "rag.json", both);
    row("no extension", sound, "rag", "file");
    row("empty store", storeOf({}, {}), "index.json", both);
    row("legacy", asLegacy(sound), "index.json", both);
    row("UTF-16", asUtf16(sound), "index.json", both);
    row("another member first", edited(sound, "{", R"({"version":1,)"), "index.json", both);
    row("long first record", edited(sound, "Title a", std::string(5000, 'x')), "index.json", both);
    row("only the start", "\xEF\xBB\xBF {\n \"documents\" : [", "index.json", both);
    row("chunks are missing", R"({"documents":[)" + document("a") + "]}", "index.json", both);
    row("start is zeroed", std::string(sound).replace(0, 30, 30, '\0'), "index.json", both);
    row("empty file", "", "index.json", "file");
    row("empty file of another name", "", "rag.json");
    row("a package's index", R"({"name":"site","pages":[]})", "index.json");
    row("a site's search index", R"([{"title":"Home","url":"/"}])", "index.json");
    row("another program's documents", R"({"documents":[{"id":1,"title":"Home","body":"Hello"}]})", "index.json");
    row("a bundler's chunks", R"({"chunks":[{"id":0,"files":["main.js"]}],"assets":[]})", "index.json");
    row("both lists of another program", R"({"documents":["a.pdf"],"chunks":[{"page":1}]})", "index.json");
}

void RagReaderTest::detects()
{
    QFETCH(std::string, bytes);
    QFETCH(std::string, name);
    QFETCH(QString, foundBy);
    const Sandbox sandbox;
    sandbox.write("app/data/" + name, bytes);
    const auto found = "json-rag:" + escapedForDisplay(name);
    QCOMPARE(storesAt(sandbox, "app/data/" + name), foundBy.contains("file") ? found : "");
    QCOMPARE(storesAt(sandbox, "app/data/" + name, "json-rag"), found);
    // A file that says nothing is a guess, which is made only in the usual place.
    if (!bytes.empty())
        QCOMPARE(storesAt(sandbox, "app"), foundBy.contains("project") ? found : "");
    QCOMPARE(storesAt(sandbox, ""),
             foundBy.contains("project") || (bytes.empty() && name == "index.json") ? found : "");
}

void RagReaderTest::findsAStoreByWhatLiesBesideIt_data()
{
    QTest::addColumn<std::string>("companion");
    const auto numbered = storePath + ".tmp." + uuid('1');
    for (const auto& companion : {storePath + ".tmp", numbered, lockPath + "/owner.json", recoveryPath + "/owner.json"})
        QTest::newRow(companion.c_str()) << companion;
}

void RagReaderTest::findsAStoreByWhatLiesBesideIt()
{
    QFETCH(std::string, companion);
    const Sandbox sandbox;
    sandbox.write(companion, withDocument(document("a")));
    for (const auto& path : {""s, "data"s, storePath, companion})
        QCOMPARE(storesAt(sandbox, path), "json-rag:index.json");
    QCOMPARE(inspect(sandbox.store(storePath)).verdict(), Verdict::Absent);
}

void RagReaderTest::skipsNumbersAsTheGeneralReaderDoes()
{
    constexpr std::array values{"0",
                                "-0",
                                "0.0",
                                "0.5",
                                "-0.12345678901234567890123",
                                "0.0000000000000000",
                                "12.5",
                                "0.5e3",
                                "0.5E-3",
                                "1e999",
                                "0.1e999",
                                "1e-999",
                                " 1 ",
                                "\n-0.25\t"};
    const auto marks = "[],.-+eE01 \"n/:\0\xB0"s;
    std::mt19937 random(1);
    int accepted = 0;
    for (int round = 0; round < 20'000; ++round) {
        std::string text = "[";
        for (auto count = random() % 5; count > 0; --count)
            text.append(values.at(random() % values.size())).append(count > 1 ? "," : "");
        text.append("]").append(random() % 20, ' ');
        if (round % 3 == 1)
            text[random() % text.size()] = marks[random() % marks.size()];
        if (round % 6 == 2)
            text.resize(random() % text.size());

        JsonReader general(text);
        std::vector<double> numbers;
        for (general.enterArray(); general.nextElement();)
            numbers.push_back(general.readNumber().value_or(0));
        const bool isSound =
            !general.fault() && std::ranges::all_of(numbers, [](double number) { return std::isfinite(number); });
        JsonReader fast(text);
        fast.peek();
        const auto start = fast.offset();
        const auto skipped = fast.skipNumbers();
        QVERIFY2(skipped.has_value() == isSound && !fast.fault(), text.c_str());
        QCOMPARE(fast.offset(), isSound ? general.offset() : start);
        if (!skipped)
            continue;
        ++accepted;
        QCOMPARE(skipped->count, numbers.size());
        QCOMPARE(skipped->areAllZero, std::ranges::count(numbers, 0.0) == std::ssize(numbers));
    }
    QVERIFY(accepted > 5000 && accepted < 15'000);
}

void RagReaderTest::survivesMutation_data()
{
    QTest::addColumn<std::string>("name");
    for (const auto* name : {"healthy", "legacy-uploads", "lone-surrogate", "unknown-fields"})
        QTest::newRow(name) << std::string(name);
}

void RagReaderTest::survivesMutation()
{
    QFETCH(std::string, name);
    const auto sound = fixtureBytes(name);
    Selection everything;
    for (const auto* kind : findFormat("json-rag")->findingKinds())
        everything.chosen.push_back({std::string(kind->code)});
    const Sandbox sandbox;
    std::mt19937 random(2);
    int repaired = 0;
    for (int round = 0; round < 300; ++round) {
        const auto bytes = mutated(sound, random);
        const auto inspection = inspectBytes(sandbox, bytes);
        const bool hasError = std::ranges::count(inspection.findings, Severity::Error, &Finding::severity) > 0;
        QVERIFY2(hasError == (inspection.owner->verdict == "corrupt"), qPrintable(escapedForDisplay(bytes)));
        for (const auto& document : openAll(inspection))
            QVERIFY2(document.problem.isEmpty(), qPrintable(escapedForDisplay(bytes)));
        for (const auto& selection : {Selection(), everything}) {
            const auto plan = makePlan(inspection, {}, selection);
            if (!plan.blockers.empty() || plan.isEmpty() || !plan.steps().back()->is<WriteFile>())
                continue;
            ++repaired;
            const jsonrag::Contents result(plan.steps().back()->get<WriteFile>().held()->newBytes);
            QVERIFY2(result.isValid(), qPrintable(escapedForDisplay(bytes)));
            QVERIFY2(!selection.chosen.empty() || plan.losses().empty(), qPrintable(escapedForDisplay(bytes)));
        }
    }
    QVERIFY(repaired > 50);
}

} // namespace bindery::test

#include "RagReaderTest.moc"
