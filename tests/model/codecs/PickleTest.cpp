#include "model/codecs/PickleText.h"
#include "model/codecs/PickleWriter.h"
#include "model/io/Text.h"
#include "tests/support/Pickles.h"
#include "tests/support/Suite.h"

namespace bindery::test {
namespace {

using namespace pickle;
using namespace std::string_literals;
using Kind = Node::Kind;

constexpr int damaged = -1;

/// 0 if it is read, and otherwise `damaged` or the errno value.
int faultIn(std::string_view bytes, std::size_t mostValues = 1000, std::size_t mostNodes = 100)
{
    const auto document = pickle::read(bytes, mostValues, mostNodes);
    if (document)
        return 0;
    return document.error().kind == Error::Kind::Damaged ? damaged : document.error().number;
}

} // namespace

class PickleTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void whatPythonWritesIsRead()
    {
        for (const int protocol : {3, 4}) {
            const auto bytes = pickleOfEverything(protocol);
            const auto document = pickle::read(bytes, 1000, 100);
            const auto at = [&](std::string_view key) { return memberOf(document.value().root, key); };
            QVERIFY(std::holds_alternative<std::monostate>(at("a")));
            QCOMPARE(std::get<bool>(at("t")), true);
            QCOMPARE(std::get<std::int64_t>(at("n")), -2);
            QCOMPARE(std::get<std::int64_t>(at("m")), 300);
            QCOMPARE(std::get<std::int64_t>(at("w")), std::int64_t{1} << 40);
            QCOMPARE(std::get<LongInteger>(at("big")).bytes.size(), 9);
            QCOMPARE(std::get<double>(at("r")), 0.25);
            QVERIFY(std::get<Bytes>(at("b")).bytes == "xy");
            QVERIFY(std::get<Text>(at("u")).utf8 == "é\xED\xA0\x80");
            QCOMPARE(nodeOf(at("tu"), Kind::Tuple)->size(), 4);
            QVERIFY(nodeOf(at("s"), protocol == 3 ? Kind::Object : Kind::Set));
            const auto list = nodeOf(at("l"), Kind::List);
            QVERIFY(nodeOf(list->items().at(1), Kind::List) == list);
            QVERIFY(std::get<Text>(nodeOf(at("o"), Kind::Object)->items().at(3)).utf8 == "k");
            const auto name = nodeOf(nodeOf(at("d"), Kind::Object)->items().at(0), Kind::Name);
            QVERIFY(std::get<Text>(name->items().at(0)).utf8 == "datetime");
            QVERIFY(std::get<Text>(name->items().at(1)).utf8 == "date");
            QVERIFY(std::holds_alternative<std::monostate>(at("none")));
        }
    }

    void anObjectHasTheMembersOfItsState()
    {
        const auto bytes = oldIdMap();
        const auto document = pickle::read(bytes, 1000, 100);
        QCOMPARE(std::get<std::int64_t>(memberOf(document.value().root, "max_seq_id")), 8);
    }

    void whatIsReadIsWrittenAsPythonDoes()
    {
        constexpr std::size_t frameHeader = 9;
        const auto bytes = pickleOfEverything(4);
        const auto document = pickle::read(bytes, 1000, 100);
        const auto write = [&](std::size_t mostBytes) {
            Writer writer(4, Writer::Spelling::AsPython, mostBytes);
            writer.add(document.value().root);
            return writer.finish();
        };
        QCOMPARE(write(1000).value(), std::string(bytes).erase(2, frameHeader));
        QCOMPARE(write(100).error().number, EFBIG);
    }

    void aValueReadsAsJson()
    {
        const auto bytes = pickleOfEverything(4);
        const auto json = replaced(jsonOf(pickle::read(bytes, 1000, 100).value().root, 1000), "\"", "'");
        QCOMPARE(
            json,
            "{'a':null,'t':true,'n':-2,'big':'0x400000000000000000','w':1099511627776,'m':300,'r':0.25,'b':'0x7879',"
            "'u':'é\uFFFD\uFFFD\uFFFD','tu':[1,2,3,4],'s':[7],'l':[1,'…'],'o':'collections.OrderedDict(\\'k\\',1)','d':"
            "'datetime.date(\\'0x07e40102\\')'}");
    }

    void everyCutIsDamage()
    {
        for (const auto& bytes : {pickleOfEverything(3), pickleOfEverything(4), oldIdMap()}) {
            for (std::size_t size = 0; size < bytes.size(); ++size)
                QCOMPARE(faultIn(std::string_view(bytes).substr(0, size)), damaged);
        }
    }

    void aFaultHasItsKind()
    {
        QCOMPARE(faultIn("cos\nsystem\n(X\x04\0\0\0truetR."s), 0);
        QCOMPARE(faultIn("S'protocol 0'\n."), ENOTSUP);
        for (const auto& misfit : {"."s, "NN."s, "(N."s, "}u."s, "}(Nu."s, "](NNu."s, "Na."s, "}Nb."s, "N(\x85t."s,
                                   "h\x01."s, "Nr\xFF\xFF\xFF\x7F."s})
            QVERIFY2(faultIn(misfit) == damaged, QByteArray::fromStdString(misfit).toHex());
    }

    void itsSizeIsBounded()
    {
        const auto list = "](" + std::string(50, ']') + "e.";
        QCOMPARE(faultIn(list, 51, 51), 0);
        QCOMPARE(faultIn(list, 50, 51), EFBIG);
        QCOMPARE(faultIn(list, 51, 50), EFBIG);
        QCOMPARE(faultIn('N' + std::string(2000, '\x94') + '.'), EFBIG);
        QCOMPARE(faultIn(std::string(200, '(')), EFBIG);
    }
};

const Suite<PickleTest> pickleSuite;

} // namespace bindery::test

#include "PickleTest.moc"
