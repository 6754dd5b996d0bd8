#include "model/formats/jsonrag/Contents.h"
#include "tests/model/formats/jsonrag/RagTexts.h"

#include <QRegularExpression>

#include <random>

namespace bindery::test {

class RagMendsTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void mends_data();
    void mends();
    void refuses_data();
    void refuses();
    void offersNothingForASoundStore();
    void givesADifferentChunkANewId();
    void doesNotCallATextWholeThatAQuoteEnded();
    void movesABlankFileAsideOnlyOnRequest_data();
    void movesABlankFileAsideOnlyOnRequest();
    void exportsTitlesWhereNoTextSurvives();
    void removesDocumentsOnlyIfTheirFilesExist();
    void removesWhiteSpaceToFit();
    void dropsTheNamedDocumentsToFit();
    void refusesWhatItDidNotReadToTheEnd();
    void salvagesACutAtEveryByte_data();
    void salvagesACutAtEveryByte();
    void reportsEveryLossToTwoHoles();
};

namespace {

using namespace rag;
using namespace std::string_literals;
using Status = Outcome::Status;

const Suite<RagMendsTest> ragMendsSuite;

const auto bom = "\xEF\xBB\xBF"s;
const auto a = document("a");
const auto b = document("b");
const auto a0 = chunk("a", 0, "Alpha");
const auto a1 = chunk("a", 1, "Beta");
const auto a2 = chunk("a", 2, "Gamma", "[0.28,0.96]");
const auto b0 = chunk("b", 0, "Delta");
const auto b1 = chunk("b", 1, "Epsilon", "[0.96,0.28]");
const auto sound = storeOf({a, b}, {a0, a1, a2, b0, b1});

/// `choices` are "code" or "code=option", without the family, and separated by spaces.
Selection choosing(std::string_view choices)
{
    Selection selection;
    for (const auto choice : split(choices, ' ')) {
        const auto sign = std::min(choice.find('='), choice.size());
        if (!choice.empty())
            selection.chosen.push_back({std::string("json-rag.").append(choice.substr(0, sign)),
                                        std::string(choice.substr(std::min(sign + 1, choice.size())))});
    }
    return selection;
}

/// Each as "code:class". The repairs of content that all stores of records share are left to ContentTest.
QString offersOf(const Plan& plan)
{
    QStringList offers;
    for (const auto& repair : plan.repairs) {
        if (repair.id.starts_with("json-rag."))
            offers << QString("%1:%2").arg(withoutFamily(repair.id).section(':', 0, 0), idOf(repair.repairClass));
    }
    return offers.join(' ');
}

QString lossesOf(const Plan& plan)
{
    QStringList ids;
    for (const auto& loss : plan.losses())
        ids << escapedForDisplay(loss.id);
    ids.sort();
    return ids.join(' ');
}

Plan planFor(const Sandbox& sandbox, std::string_view bytes, std::string_view choices = {})
{
    return makePlan(inspectBytes(sandbox, bytes), {}, choosing(choices));
}

std::string resultOf(const Plan& plan)
{
    return plan.blockers.empty() && !plan.isEmpty() ? plan.steps().back()->get<WriteFile>().held()->newBytes
                                                    : "nothing";
}

std::string upTo(const std::string& text, std::string_view mark)
{
    return text.substr(0, text.find(mark));
}

/// Zeros from the start of `from` to the start of the next `to`.
std::string zeroed(std::string text, std::string_view from, std::string_view to)
{
    const auto start = text.find(from);
    const auto size = text.find(to, start) - start;
    return text.replace(start, size, size, '\0');
}

std::string placeholder(const std::string& id)
{
    return R"({"id":")" + id + R"(","title":"Recovered document","source":"","type":"","createdAt":0})";
}

void mend(const char* name, const std::string& bytes, const char* choices, const char* offers,
          const std::string& result, const char* losses = "")
{
    QTest::newRow(name) << bytes << std::string(choices) << QString(offers) << result << QString(losses);
}

void addBreakageRows()
{
    const auto* cut = "file.cut:choice";
    const auto* garbled = "file.garbled:choice";
    const auto inEmbedding = upTo(sound, "0.96]");
    const auto unembedded = chunk("a", 2, "Gamma", "[]");
    mend("last brace", sound.substr(0, sound.size() - 1), "", "file.unclosed:safe", sound);
    mend("last bracket", sound.substr(0, sound.size() - 2), "file.cut", cut, sound, "b");
    mend("cut in a text", upTo(sound, "amma"), "file.cut", cut, storeOf({a, b}, {a0, a1}), "a b");
    mend("cut in an embedding", inEmbedding, "file.cut", cut, storeOf({a, b}, {a0, a1, unembedded}), "a b");
    mend("only whole records", inEmbedding, "file.cut=whole-records", cut, storeOf({a, b}, {a0, a1}), "a b");
    mend("tail of zeros", inEmbedding + std::string(500, '\0'), "file.cut", cut, storeOf({a, b}, {a0, a1, unembedded}),
         "a b");
    mend("cut after a gap in the indexes", upTo(storeOf({a}, {a1, a2}), "0.96]"), "file.cut", cut,
         storeOf({a}, {a1, unembedded}), "a");
    mend("cut keeps other members", edited(upTo(sound, "amma"), "{", R"({"version":1.0,)"), "file.cut", cut,
         edited(storeOf({a, b}, {a0, a1}), "{", R"({"version":1.0,)"), "a b");
    mend("hole in a chunk", zeroed(sound, "eta", "index"), "file.garbled", garbled, storeOf({a, b}, {a0, a2, b0, b1}),
         "a");
    mend("hole after a text", zeroed(sound, "0.6", "index"), "file.garbled", garbled,
         storeOf({a, b}, {chunk("a", 0, "Alpha", "[]"), a1, a2, b0, b1}), "a");
    mend("hole across documents", zeroed(sound, "amma", "Delta"), "file.garbled", garbled,
         storeOf({a, b}, {a0, a1, b1}), "a b");
    mend("two holes", zeroed(zeroed(sound, "lpha", "index"), "psilon", "index"), "file.garbled", garbled,
         storeOf({a, b}, {a1, a2, b0}), "a b");
    const auto headless = storeOf({b, placeholder("a")}, {a0, a1, a2, b0, b1});
    mend("hole at the start", zeroed(sound, "{", "Title a"), "file.garbled chunk.orphan",
         "file.garbled:choice chunk.orphan:choice", headless, "index.json");
    mend("hole at the start of a legacy store", zeroed(asLegacy(sound), "{", "Title a"), "file.garbled chunk.orphan",
         "file.garbled:choice chunk.orphan:choice", asLegacy(headless), "index.json");
    mend("NaN in several embeddings", replaced(sound, "0.6", "NaN"), "file.garbled", garbled,
         replaced(sound, "[0.6,0.8]", "[]"), "a b");
    mend("text around the store", "```json\n" + sound + "\n```\n", "file.garbled", garbled, sound, "index.json");
    mend("missing comma", edited(sound, ',' + a1, a1), "file.garbled", garbled, sound, "a");
    mend("cut chunk written again", edited(sound, a2, upTo(a2, "index") + a2), "file.garbled", garbled, sound, "a");
    mend("trailing bytes", sound + "0.25],\"index\":3}]}", "file.trailing", "file.trailing:choice", sound);
    mend("trailing record", sound + ',' + chunk("c", 0) + "]}", "file.trailing", "file.trailing:choice", sound, "c");
}

void addEncodingRows()
{
    const auto* encoding = "file.encoding:choice";
    mend("byte-order mark", bom + ' ' + sound + '\n', "", "file.bom:safe", ' ' + sound + '\n');
    mend("two byte-order marks", bom + bom + sound, "", "file.bom:safe", sound);
    mend("UTF-16", asUtf16(edited(sound, "Beta", "😀é")), "", "file.encoding:safe", edited(sound, "Beta", "😀é"));
    const auto latin = edited(sound, "Beta", "é😀gr\xFCn\\ud83d€");
    mend("bad byte replaced", latin, "file.encoding", encoding,
         edited(sound, a1, chunk("a", 1, "é😀gr\uFFFDn\\ud83d€", "[]")), "a");
    mend("bad byte as Latin-1", latin, "file.encoding=latin1", encoding,
         edited(sound, a1, chunk("a", 1, "é😀grün\\ud83d€", "[]")), "a");
    mend("bad byte in a title", edited(sound, "Title b", "Caf\xE9"), "file.encoding=latin1", encoding,
         edited(sound, "Title b", "Café"), "b");
}

void addRecordRows()
{
    const auto* duplicate = "member.duplicate:choice";
    mend("empty list hides chunks", extended(sound, R"("chunks":[ ])"), "member.duplicate", duplicate, sound);
    mend("empty list comes first", edited(sound, "{", R"({"documents":[],)"), "member.duplicate", duplicate, sound);
    mend("empty list hides documents", extended(sound, R"("documents":[])"), "member.duplicate", duplicate, sound);
    mend("empty text hides a text", edited(sound, a1, extended(a1, R"("text":"")")), "member.duplicate", duplicate,
         sound);
    mend("legacy shadow", extended(storeOf({a}, {}), R"("uploads":[])"), "member.legacy-shadow",
         "member.legacy-shadow:choice", storeOf({a}, {}));
    mend("identical records", storeOf({a, b, a}, {a0, a1, a1, a2, b0, b1, a0}), "", "record.identical:safe", sound);
    const auto odd = R"({ "index" : 1.0e0, "x":1e999, "text":"\ud83d\/\u00E9", "embedding":[-0,1.50], )"
                     R"("documentId":"\u0061", "id":"odd" })"s;
    mend("kept records keep their bytes", storeOf({a}, {a0, odd, a0}), "", "record.identical:safe",
         storeOf({a}, {a0, odd}));
    mend("legacy stays legacy", asLegacy(storeOf({a, a}, {a0})), "", "record.identical:safe",
         asLegacy(storeOf({a}, {a0})));
    mend("a safe repair keeps hidden records", edited(storeOf({a, a}, {a0}), "{", "{\"chunks\":[" + b0 + "],"), "",
         "member.duplicate:refused record.identical:safe",
         edited(storeOf({a}, {a0}), "{", "{\"chunks\":[" + b0 + "],"));
    mend("null url", edited(sound, b, extended(b, R"("url":null)")), "", "document.null-url:safe", sound);
    mend("null url first", edited(sound, b, edited(b, "{", R"({"url":null,)")), "", "document.null-url:safe", sound);
    mend("bad metadata", storeOf({R"({"id":"a","title":7,"type":null,"createdAt":"today","url":1})"}, {a0}),
         "document.metadata", "document.metadata:choice",
         storeOf({R"({"id":"a","title":"","type":"","createdAt":0,"source":""})"}, {a0}));
    mend("unusable text", edited(sound, "\"Beta\"", "null"), "record.unusable", "record.unusable:choice",
         storeOf({a, b}, {a0, a2, b0, b1}), "a");
    mend("record is no object", storeOf({a}, {a0, "7"}), "record.unusable", "record.unusable:choice",
         storeOf({a}, {a0}), "chunk 2");
    for (const auto* index : {":0}", ":-1}", ":\"1\"}", ":1.5}"})
        mend(index, edited(sound, ":1}", index), "chunk.index", "chunk.index:choice", sound);
    mend("orphans kept", storeOf({a}, {a0, b0, b1}), "chunk.orphan", "chunk.orphan:choice",
         storeOf({a, placeholder("b")}, {a0, b0, b1}));
    mend("orphans dropped", storeOf({a}, {a0, b0, b1}), "chunk.orphan=drop", "chunk.orphan:choice", storeOf({a}, {a0}),
         "b");
    const auto cleared = edited(sound, "[0.28,0.96]", "[]");
    const auto* invalid = "embedding.invalid:choice";
    mend("null embedding", edited(sound, "[0.28,0.96]", "null"), "embedding.invalid", invalid, cleared);
    for (const auto* value : {"null", "1e999", "\"0.28\""})
        mend(value, edited(sound, "0.28", value), "embedding.invalid", invalid, cleared, "a");
    mend("long embedding", edited(sound, "[0.28,0.96]", embeddingOfSize(16'385)), "embedding.invalid", invalid, cleared,
         "a");
    const auto mixed = storeOf({a, b}, {a0, a1, chunk("b", 0, "Delta", "[1]")});
    mend("commonest size kept", mixed, "embedding.mixed-dimensions=2", "embedding.mixed-dimensions:choice",
         edited(mixed, "[1]", "[]"), "b");
    mend("rarer size kept", mixed, "embedding.mixed-dimensions=1", "embedding.mixed-dimensions:choice",
         replaced(mixed, "[0.6,0.8]", "[]"), "a");
    mend("several faults",
         bom + upTo(storeOf({extended(a, R"("url":null)")}, {a0, a0, edited(a1, "0.6", "null"), b0, b1}), "psilon"),
         "file.cut chunk.orphan embedding.invalid",
         "file.bom:safe file.cut:choice record.identical:safe document.null-url:safe chunk.orphan:choice "
         "embedding.invalid:choice",
         storeOf({a, placeholder("b")}, {a0, chunk("a", 1, "Beta", "[]"), b0}), "a b");
}

/// A store, and where the parts of each chunk end in it.
struct Specimen {
    struct Chunk {
        std::string whole;
        /// As a salvage completes it, with and without its embedding.
        std::string embedded;
        std::string unembedded;
        std::size_t textEnd = 0;
        std::size_t embeddingEnd = 0;
        std::size_t end = 0;
    };
    std::string bytes;
    std::vector<std::string> documents;
    std::vector<Chunk> chunks;
    std::size_t listEnd = 0;
    bool isLegacy = false;

    explicit Specimen(bool legacy)
        : documents{document("a"), edited(document("b"), "Title", "Grüße \\\"€\\\""), document("c")}
        , isLegacy(legacy)
    {
        for (auto& each : documents)
            each = styled(each);
        const auto* comma = isLegacy ? ",\n    " : ",";
        bytes = isLegacy ? "{\n  \"uploads\": [\n    " : "{\"documents\":[";
        for (const auto& each : documents)
            bytes.append(&each == documents.data() ? "" : comma).append(each);
        bytes += isLegacy ? "\n  ],\n  \"chunks\": [\n    " : "],\"chunks\":[";
        add("b", 0, "Grüße 😀 €\\n\\u0001", "[0.25,-1e-7]", "");
        add("b", 1, R"(\ude00 {\"id\":\"x\"}]} \\)", "[]", comma);
        add("a", 0, "", "[1,0.5]", comma);
        add("c", 0, R"({\"documents\":[ {)", "[-0.125,12]", comma);
        bytes += isLegacy ? "\n  ]" : "]";
        listEnd = bytes.size();
        bytes += isLegacy ? "\n}" : "}";
    }

    std::string styled(const std::string& record) const
    {
        return isLegacy ? replaced(asLegacy(record), ",\"", ",\n      \"").insert(1, "\n      ") : record;
    }

    void add(const std::string& owner, int index, const std::string& text, const std::string& embedding,
             const char* comma)
    {
        const auto compact = chunk(owner, index, text, embedding);
        const auto whole = styled(compact);
        const auto start = bytes.append(comma).size();
        bytes += whole;
        chunks.push_back({whole, compact, chunk(owner, index, text, "[]"),
                          start + whole.rfind(',', whole.rfind("\"embedding\"")), start + whole.rfind(']') + 1,
                          bytes.size()});
    }

    std::string salvageOf(std::size_t size, bool keepsText) const
    {
        if (size >= listEnd)
            return bytes.substr(0, size) + '}';
        std::vector<std::string> kept;
        for (const auto& each : chunks) {
            if (each.end <= size)
                kept.push_back(each.whole);
            else if (keepsText && each.textEnd <= size)
                kept.push_back(each.embeddingEnd <= size ? each.embedded : each.unembedded);
        }
        if (size < chunks.front().textEnd)
            return "nothing";
        return isLegacy ? asLegacy(storeOf(documents, kept)) : storeOf(documents, kept);
    }
};

} // namespace

void RagMendsTest::mends_data()
{
    QTest::addColumn<std::string>("bytes");
    QTest::addColumn<std::string>("choices");
    QTest::addColumn<QString>("offers");
    QTest::addColumn<std::string>("result");
    QTest::addColumn<QString>("losses");
    addBreakageRows();
    addEncodingRows();
    addRecordRows();
}

void RagMendsTest::mends()
{
    QFETCH(std::string, bytes);
    QFETCH(std::string, choices);
    QFETCH(QString, offers);
    QFETCH(std::string, result);
    QFETCH(QString, losses);
    const Sandbox sandbox;
    const auto plan = planFor(sandbox, bytes, choices);
    QCOMPARE(offersOf(plan), offers);
    QCOMPARE(lossesOf(plan), losses);

    Rig rig;
    const auto store = storeIn(sandbox);
    const auto before = sandbox.storeContents();
    if (!choices.empty())
        QCOMPARE(rig.repair(store, {.acceptLoss = true}).status, Status::NothingToDo);
    if (!losses.isEmpty())
        QCOMPARE(rig.repair(store, {choosing(choices)}).refusals.at(0).code(), "loss.not-accepted"s);
    QVERIFY(sandbox.storeContents() == before);

    const auto outcome = rig.repair(store, {choosing(choices), plan.digest, !losses.isEmpty()});
    QVERIFY2(outcome.status == Status::Done, qPrintable(outcome.message));
    QCOMPARE(sandbox.read(storePath), result);
    QCOMPARE(inspect(store).owner->verdict, "ok"s);
    QCOMPARE(rig.undo(store).status, Status::Done);
    QVERIFY(sandbox.storeContents() == before);
}

void RagMendsTest::refuses_data()
{
    QTest::addColumn<std::string>("bytes");
    QTest::addColumn<std::string>("choices");
    QTest::addColumn<QString>("offers");
    QTest::addColumn<QString>("reason");
    const auto row = [](const char* name, const std::string& bytes, const char* choices, const char* offers,
                        const char* reason) {
        QTest::newRow(name) << bytes << std::string(choices) << QString(offers) << QString(reason);
    };
    const auto other = storeOf({document("c")}, {chunk("c", 0)});
    const auto* garbled = "file.garbled:refused";
    row("cut in documents", upTo(sound, "Title b"), "file.cut", "file.cut:refused export:choice", "No text survives");
    row("cut before any record", upTo(sound, "Title a"), "file.cut", "file.cut:refused", "No text survives");
    row("second store", sound + other, "file.trailing", "file.trailing:refused", "second store");
    row("second store, indented", sound + "\n{\n  \"uploads\": [\n", "file.trailing", "file.trailing:refused",
        "second store");
    row("second store after a cut text", upTo(sound, "amma") + other, "file.garbled", garbled, "second store");
    row("second store after a cut embedding", upTo(sound, "0.96]") + other, "file.cut", "file.cut:refused",
        "second store");
    row("second store after a whole chunk", upTo(sound, a2) + other, "file.cut", "file.cut:refused", "second store");
    row("second store after a zeroed start", zeroed(sound, "{", "Title a") + other, "file.garbled", garbled,
        "second store");
    row("merge markers around", "<<<<<<< HEAD\n" + sound + "\n=======\n" + other + "\n>>>>>>> topic\n", "file.garbled",
        garbled, "merge markers");
    row("merge markers inside", edited(sound, a1, "\n<<<<<<< HEAD\n" + a1 + "\n=======\n" + a1 + "\n>>>>>>> topic\n"),
        "file.garbled", garbled, "merge markers");
    row("record inside a record", zeroed(edited(sound, a1, extended(a1, "\"old\":" + chunk("a", 7))), "eta", "index"),
        "file.garbled", garbled, "where one record ends");
    row("bad byte in an id", edited(sound, "a-1", "a\xFF"), "file.encoding", "file.encoding:refused", "in an id");
    row("bad byte in a name", extended(sound, "\"\xFF\":1"), "file.encoding", "file.encoding:refused", "in an id");
    row("both lists hold data", extended(storeOf({a}, {a0}), "\"chunks\":[" + a1 + ']'), "member.duplicate",
        "member.duplicate:refused", "holds data");
    row("both texts hold data", edited(sound, a1, extended(a1, R"("text":"New")")), "member.duplicate",
        "member.duplicate:refused", "holds data");
    row("uploads and documents hold data", extended(storeOf({a}, {}), "\"uploads\":[" + b + ']'),
        "member.legacy-shadow", "member.legacy-shadow:refused", "hold records");
    const auto contested = storeOf({a, edited(a, "Title", "Other")}, {a0});
    row("different documents of one id", contested, "record.duplicate-id", "record.duplicate-id:refused",
        "Two different documents");
    row("one refusal stops the rest", bom + contested, "", "file.bom:refused record.duplicate-id:refused",
        "still be corrupt");
    const auto newer = [](const std::string& record) { return edited(record, "a-", "new-"); };
    row("two versions", storeOf({a}, {a0, a1, newer(a0), newer(a1)}), "chunk.index", "chunk.index:refused",
        "two versions");
    row("two versions apart", storeOf({a, b}, {a0, b0, newer(a0)}), "chunk.index", "chunk.index:refused",
        "two versions");
    row("no model named", storeOf({a}, {a0, chunk("a", 1, "", "[1]")}), "embedding.mixed-dimensions",
        "embedding.mixed-dimensions:choice", "choice.needs-option");
    row("another choice is needed", storeOf({a}, {edited(a0, "0.6", "null"), b0}), "chunk.orphan",
        "chunk.orphan:choice embedding.invalid:choice", "repair.incomplete");
    row("a safe repair is not enough", storeOf({a, a}, {a0, b0}), "", "record.identical:refused chunk.orphan:choice",
        "json-rag.chunk.orphan");
    row("no store behind the mark", bom + "{}", "", "file.bom:refused", "no store");
    row("no lists", "{}", "file.shape", "", "");
}

void RagMendsTest::refuses()
{
    QFETCH(std::string, bytes);
    QFETCH(std::string, choices);
    QFETCH(QString, offers);
    QFETCH(QString, reason);
    const Sandbox sandbox;
    const auto plan = planFor(sandbox, bytes, choices);
    QCOMPARE(offersOf(plan), offers);
    const auto said = plan.blockers.empty() ? (plan.repairs.empty() ? QString() : plan.repairs.front().details.at(0))
                                            : escapedForDisplay(plan.blockers.front().code());
    QVERIFY2(said.contains(reason), qPrintable(said));
    const auto before = sandbox.storeContents();
    const auto status = Rig().repair(storeIn(sandbox), {choosing(choices), {}, true}).status;
    QVERIFY(status == Status::Refused || status == Status::NothingToDo);
    QVERIFY(sandbox.storeContents() == before);
}

void RagMendsTest::offersNothingForASoundStore()
{
    const Sandbox sandbox;
    for (const auto* name :
         {"healthy", "healthy-v2", "empty-store", "lone-surrogate", "legacy-uploads", "unknown-fields"})
        QCOMPARE(offersOf(planFor(sandbox, fixtureBytes(name))), "");
}

void RagMendsTest::givesADifferentChunkANewId()
{
    const Sandbox sandbox;
    const auto clash = edited(b0, "b-0", "a-0");
    const auto bytes = storeOf({a, b}, {a0, clash, clash});
    const auto plan = planFor(sandbox, bytes, "record.duplicate-id");
    QCOMPARE(offersOf(plan), "record.identical:safe record.duplicate-id:choice");
    QCOMPARE(Rig().repair(storeIn(sandbox), {choosing("record.duplicate-id"), plan.digest}).status, Status::Done);
    const QRegularExpression version4("[0-9a-f]{8}-[0-9a-f]{4}-4[0-9a-f]{3}-[89ab][0-9a-f]{3}-[0-9a-f]{12}");
    QCOMPARE(fromUtf8Lossy(sandbox.read(storePath)).replace(version4, "b-0").toStdString(), storeOf({a, b}, {a0, b0}));
}

void RagMendsTest::doesNotCallATextWholeThatAQuoteEnded()
{
    const Sandbox sandbox;
    const auto detailsFor = [&](const std::string& bytes) {
        return planFor(sandbox, bytes).repairs.at(0).details.join(' ');
    };
    QVERIFY(detailsFor(upTo(sound, "0.96]")).contains("is whole and stays"));
    QVERIFY(detailsFor(edited(sound, "Beta", "Say \"yes\" twice")).contains("may have been longer"));
}

void RagMendsTest::movesABlankFileAsideOnlyOnRequest_data()
{
    QTest::addColumn<std::string>("bytes");
    QTest::newRow("empty") << ""s;
    QTest::newRow("zeros") << std::string(4096, '\0');
    QTest::newRow("byte-order mark") << bom;
}

void RagMendsTest::movesABlankFileAsideOnlyOnRequest()
{
    QFETCH(std::string, bytes);
    const Sandbox sandbox;
    QCOMPARE(offersOf(planFor(sandbox, bytes)), "file.blank:choice");
    const auto before = sandbox.storeContents();
    Rig rig;
    QCOMPARE(rig.repair(storeIn(sandbox), {.acceptLoss = true}).status, Status::NothingToDo);
    QCOMPARE(rig.repair(storeIn(sandbox), {choosing("file.blank")}).status, Status::Done);
    QVERIFY(!sandbox.exists(storePath));
    QVERIFY(sandbox.store("") == storeIn(sandbox));
    QCOMPARE(rig.undo(sandbox.store(storePath)).status, Status::Done);
    QVERIFY(sandbox.storeContents() == before);
}

void RagMendsTest::exportsTitlesWhereNoTextSurvives()
{
    const Sandbox sandbox;
    const auto bytes = upTo(storeOf({document("a", "content/a.md"), b, document("c")}, {a0}), "Title c");
    const auto name = planFor(sandbox, bytes, "export:titles").steps().at(0)->path;
    QCOMPARE(Rig().repair(storeIn(sandbox), {choosing("export:titles")}).status, Status::Done);
    QCOMPARE(sandbox.read("data/" + name), "Title a\tcontent/a.md\nTitle b\t\n"s);
    QCOMPARE(sandbox.read(storePath), bytes);
}

void RagMendsTest::removesDocumentsOnlyIfTheirFilesExist()
{
    const Sandbox sandbox;
    const auto partial = document("a", "content/a.md");
    const auto chunkless = document("c", "content/c.md");
    const auto bytes = storeOf({partial, b, chunkless}, {a0, b0});
    QCOMPARE(offersOf(planFor(sandbox, bytes)), "");
    sandbox.write("content/a.md", "Alpha Beta");
    sandbox.write("content/c.md", "Text");
    const auto plan = planFor(sandbox, bytes, "document.chunkless");
    QCOMPARE(offersOf(plan), "document.chunkless:choice document.outdated:choice");
    QCOMPARE(resultOf(plan), storeOf({partial, b}, {a0, b0}));
    const auto outcome = Rig().repair(storeIn(sandbox), {choosing("document.chunkless document.outdated"), {}, true});
    QCOMPARE(outcome.status, Status::Done);
    QCOMPARE(lossesOf(*outcome.plan), "a c");
    QCOMPARE(sandbox.read(storePath), storeOf({b}, {b0}));
}

void RagMendsTest::removesWhiteSpaceToFit()
{
    const Sandbox sandbox;
    const auto compact = edited(sound, "Beta", R"( a \" b \\)");
    const auto plan = planFor(sandbox, replaced(compact, ",", " ,\r\n\t").append(jsonrag::mostBytes, ' '));
    QCOMPARE(offersOf(plan), "file.too-large:safe");
    QCOMPARE(lossesOf(plan), "");
    QCOMPARE(resultOf(plan), compact);
}

void RagMendsTest::dropsTheNamedDocumentsToFit()
{
    const Sandbox sandbox;
    const auto inspection =
        inspectBytes(sandbox, storeOf({a, b}, {a0, chunk("b", 0, std::string(jsonrag::mostBytes, 'x'))}));
    const auto tooLittle = makePlan(inspection, {}, choosing("file.too-large=a"));
    QCOMPARE(offersOf(tooLittle), "file.too-large:choice");
    QCOMPARE(tooLittle.repairs.at(0).options.at(0).id, "b"s);
    QCOMPARE(tooLittle.blockers.at(0).code(), "repair.incomplete"s);
    const auto plan = makePlan(inspection, {}, choosing("file.too-large=b"));
    QCOMPARE(lossesOf(plan), "b");
    QCOMPARE(resultOf(plan), storeOf({a}, {a0}));
}

void RagMendsTest::refusesWhatItDidNotReadToTheEnd()
{
    // The hidden list uses up all the records that the reader keeps.
    const Sandbox sandbox;
    const auto bytes = edited(sound, R"("chunks":)", R"("uploads":)" + embeddingOfSize(2'500'000) + R"(,"chunks":)");
    const auto plan = planFor(sandbox, edited(bytes, b, extended(b, R"("url":null)")));
    QCOMPARE(offersOf(plan), "document.null-url:refused");
}

void RagMendsTest::salvagesACutAtEveryByte_data()
{
    QTest::addColumn<bool>("isLegacy");
    QTest::addColumn<bool>("endsInZeros");
    QTest::newRow("compact") << false << false;
    QTest::newRow("compact, with a tail of zeros") << false << true;
    QTest::newRow("legacy, indented") << true << false;
}

void RagMendsTest::salvagesACutAtEveryByte()
{
    QFETCH(bool, isLegacy);
    QFETCH(bool, endsInZeros);
    const Specimen specimen(isLegacy);
    const Sandbox sandbox;
    QCOMPARE(inspectBytes(sandbox, specimen.bytes).verdict(), Verdict::Healthy);
    for (std::size_t size = 1; size < (endsInZeros ? specimen.listEnd : specimen.bytes.size()); ++size) {
        const auto inspection = inspectBytes(sandbox, specimen.bytes.substr(0, size).append(endsInZeros ? 9 : 0, '\0'));
        const auto where = QString("Cut after %1 bytes").arg(size).toUtf8();
        QVERIFY2(inspection.verdict() == Verdict::Corrupt, where);
        const auto plan = makePlan(inspection, {}, choosing("file.cut"));
        const auto expected = specimen.salvageOf(size, true);
        QCOMPARE(resultOf(plan), expected);
        if (expected == "nothing") {
            QVERIFY2(offersOf(plan).startsWith("file.cut:refused"), where);
            continue;
        }
        QVERIFY2(jsonrag::Contents(expected).isValid(), where);
        QVERIFY2(plan.losses().empty() == (size >= specimen.listEnd), where);
        if (const auto whole = specimen.salvageOf(size, false); whole != expected) {
            QCOMPARE(resultOf(makePlan(inspection, {}, choosing("file.cut=whole-records"))), whole);
            QVERIFY2(jsonrag::Contents(whole).isValid(), where);
        }
    }
}

void RagMendsTest::reportsEveryLossToTwoHoles()
{
    std::vector<std::string> documents;
    std::vector<std::string> chunks;
    for (const auto* id : {"a", "b", "c", "d"}) {
        documents.push_back(document(id));
        for (int index = 0; index < 3; ++index)
            chunks.push_back(chunk(id, index));
    }
    const auto whole = storeOf(documents, chunks);
    const auto first = whole.find(chunks.front());
    const Sandbox sandbox;
    std::mt19937 random(3);
    for (int round = 0; round < 500; ++round) {
        auto bytes = whole;
        for (int hole = 0; hole < 2; ++hole) {
            const auto at = first + (random() % (whole.size() - first));
            const auto size = std::min(1 + (random() % 200), whole.size() - at);
            bytes.replace(at, size, size, '\0');
        }
        const auto plan = planFor(sandbox, bytes, "file.garbled file.cut");
        const auto result = resultOf(plan);
        for (std::size_t place = 0; place < chunks.size(); ++place) {
            const bool isKept = result.contains(chunks[place]);
            const bool isReported = lossesOf(plan).split(' ').contains(QChar('a' + static_cast<int>(place / 3)));
            QVERIFY2(isKept || (isReported && !bytes.contains(chunks[place])), qPrintable(escapedForDisplay(bytes)));
        }
    }
}

} // namespace bindery::test

#include "RagMendsTest.moc"
