#include "repair/formats/jsonrag/Draft.h"

#include "repair/formats/jsonrag/Edits.h"
#include "tests/support/RagStores.h"
#include "tests/support/Suite.h"

namespace bindery::test {
namespace {

using jsonrag::Contents;
using jsonrag::Draft;
using jsonrag::Field;
using jsonrag::Lists;

/// All that a mend decides by.
std::string judgementOf(const Contents& contents)
{
    auto text = std::string(contents.rejection()) + ' ' + std::string(contents.documentsMember());
    for (const auto* list : {&contents.documents, &contents.chunks}) {
        for (const auto* record : *list)
            text.append(" ").append(record->text);
    }
    for (const auto& violation : contents.violations)
        text += ' ' + std::to_string(static_cast<int>(violation.rule)) + '@' + std::to_string(violation.place);
    return text;
}

#define COMPARE_DRAFT(draft, expected)                                                                                 \
    do {                                                                                                               \
        const std::string& wanted = (expected);                                                                        \
        QCOMPARE((draft).bytes(), wanted);                                                                             \
        QCOMPARE((draft).size(), wanted.size());                                                                       \
        QCOMPARE(judgementOf((draft).contents()), judgementOf(Contents(wanted)));                                      \
    } while (false)

const std::string a = rag::document("a");
const std::string a0 = rag::chunk("a", 0);
const std::string a1 = rag::chunk("a", 1);
const std::string b0 = rag::chunk("b", 0);

} // namespace

class DraftTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void editsAddUpAndKeepTheWhiteSpace()
    {
        const auto storeOf = [](const std::string& documents, const std::string& chunks) {
            return "{ \"chunks\": [\n " + chunks + "\n], \"note\": 1, \"documents\": [\t" + documents + " ] }\n";
        };
        const auto bytes = storeOf(a, a0 + " ,\n" + a0 + ",  " + a1 + ",\r\n" + b0);
        const Contents contents(bytes);
        Lists lists(contents);
        lists.chunks[1].clear();
        const auto first = Draft(contents).with(lists);
        COMPARE_DRAFT(first, storeOf(a, a0 + ",  " + a1 + ",\r\n" + b0));
        QVERIFY(!first.isValid());
        // No record was copied.
        QVERIFY(&first.contents().chunks[1]->text.front() == &contents.chunks[2]->text.front());

        Lists more(first.contents());
        more.documents.emplace_back(rag::document("b"));
        more.chunks[1].set(Field::Embedding, "[]");
        const auto second = first.with(more);
        const auto cleared = rag::chunk("a", 1, "Text", "[]");
        COMPARE_DRAFT(second, storeOf(a + ",\t" + rag::document("b"), a0 + ",  " + cleared + ",\r\n" + b0));
        QVERIFY(second.isValid());
        COMPARE_DRAFT(second.compacted(), jsonrag::withoutWhiteSpace(second.bytes()));
    }

    void aBrokenFileBecomesAWholeOne()
    {
        const auto whole = rag::storeOf({a}, {a0, a1});
        const auto unclosed = "\xEF\xBB\xBF" + whole.substr(0, whole.size() - 1);
        const Contents open(unclosed);
        COMPARE_DRAFT(Draft(open).withoutByteOrderMarks(), unclosed.substr(3));
        QCOMPARE(Draft(open).withoutByteOrderMarks().contents().layout.afterFault(), open.layout.afterFault());
        COMPARE_DRAFT(Draft(open).withoutByteOrderMarks().closed(), whole);
        const Contents cut(std::string_view(whole).substr(0, whole.size() - 20));
        COMPARE_DRAFT(Draft(cut).with(Lists(cut)), rag::storeOf({a}, {a0}));
    }

    void badBytesCountUntilTheirRecordGoes()
    {
        const auto bad = rag::chunk("a", 1, "\xFF");
        const auto bytes = rag::storeOf({a}, {a0, bad});
        const Contents contents(bytes);
        Lists lists(contents);
        COMPARE_DRAFT(Draft(contents).with(lists), bytes);
        lists.chunks[1].clear();
        COMPARE_DRAFT(Draft(contents).with(lists), rag::storeOf({a}, {a0}));
    }

    void aRecordThatIsNoJsonBreaksTheDraft()
    {
        const auto bytes = rag::storeOf({a}, {a0});
        const Contents contents(bytes);
        Lists lists(contents);
        lists.chunks[0] = "{} x";
        COMPARE_DRAFT(Draft(contents).with(lists), rag::storeOf({a}, {"{} x"}));
    }

    void aStoreThatTurnsLegacyIsEditedInItsOwnList()
    {
        const auto storeOf = [](const std::string& uploads, const std::string& chunks) {
            return R"({"uploads":[)" + uploads + R"(],"documents":[)" + a + R"(],"chunks":[)" + chunks + "]}";
        };
        const auto bytes = storeOf(rag::document("u"), a0);
        const Contents contents(bytes);
        Lists lists(contents);
        lists.chunks[0].clear();
        const auto legacy = Draft(contents).with(lists);
        QVERIFY(!contents.isLegacy && legacy.contents().isLegacy);
        Lists more(legacy.contents());
        more.documents[0].clear();
        COMPARE_DRAFT(legacy.with(more), storeOf("", ""));
    }

    void whiteSpaceInStringsStays()
    {
        const std::string text = R"( { "a \" b" : [ 1 , "\\" , " \\\" " , "" ] , "cut )";
        const std::string compact = R"({"a \" b":[1,"\\"," \\\" ",""],"cut )";
        QCOMPARE(jsonrag::withoutWhiteSpace(text), compact);
        QCOMPARE(jsonrag::sizeWithoutWhiteSpace(text), compact.size());
    }
};

const Suite<DraftTest> draftSuite;

} // namespace bindery::test

#include "DraftTest.moc"
