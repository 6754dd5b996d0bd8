#include "model/codecs/Yaml.h"
#include "tests/support/Suite.h"

namespace bindery::test {
namespace {

using Problem = YamlFault::Kind;

std::string repeated(std::string_view text, std::size_t times)
{
    std::string all;
    while (times-- > 0)
        all += text;
    return all;
}

std::optional<Problem> problemOf(std::string_view text)
{
    const Yaml yaml(text, 0);
    return yaml.fault().transform([](const YamlFault& fault) { return fault.kind; });
}

} // namespace

class YamlTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void placesAreBytesOfTheFile()
    {
        const std::string file = "---\n标题: \"Größe 😀\" # für\r\ntags: [é, ü]\nlast:\n  - ß\n";
        const Yaml yaml(std::string_view(file).substr(4), 4);
        QVERIFY(!yaml.fault());
        std::string written;
        for (const auto& entry : yaml.entries(yaml.root()))
            written +=
                file.substr(yaml.beginOf(entry.value), yaml.endOf(entry.value) - yaml.beginOf(entry.value)) + '|';
        QCOMPARE(written, "\"Größe 😀\"|[é, ü]|- ß|");
        QVERIFY(yaml.comments() == std::vector<std::string_view>{"# für"});
    }

    void aFaultHasItsKindAndPlace()
    {
        const auto isAt = [](const std::string& before, const std::string& rest, Problem problem) {
            const auto text = before + rest;
            const auto fault = Yaml(text, 7).fault();
            return fault && fault->kind == problem && fault->offset == 7 + before.size();
        };
        QVERIFY(isAt("é: ", "\"ü\nb: ß\n", Problem::UnclosedQuote));
        QVERIFY(isAt("é: ", "[ü\nb: ß\nc: d\n", Problem::UnclosedBracket));
        QVERIFY(isAt("é: ü", ": ß\n", Problem::UnquotedColon));
        QVERIFY(isAt("é:\n", "\tü: ß\n", Problem::TabIndent));
        QVERIFY(isAt("é: ", "*ü\n", Problem::Syntax));
    }

    void everyPlaceInALongTextIsAtHand()
    {
        // A pass over the text for each place would make this 10^11 steps.
        const auto text = "[" + repeated("é,", 300'000) + "]";
        const Yaml yaml(text, 0);
        std::size_t expected = 1;
        for (const auto child : yaml.root()->children) {
            QCOMPARE(yaml.beginOf(yaml.node(child)), expected);
            expected += 3;
        }
        QCOMPARE(expected, text.size() - 1);
    }

    void aliasesOfALargeValueAreBounded()
    {
        const auto anchor = "a: &a [" + repeated("x,", 10'000) + "]\nb: [";
        QVERIFY(!problemOf(anchor + repeated("*a,", 10) + "]"));
        QVERIFY(problemOf(anchor + repeated("*a,", 1000) + "]") == Problem::AliasLimit);
    }

    void tagDirectivesAreBounded()
    {
        const auto withDirectives = [](int count) {
            std::string text;
            for (int number = 0; number < count; ++number)
                text += "%TAG !t" + std::to_string(number) + "! x\n";
            return text + "--- {a: b}";
        };
        QVERIFY(!problemOf(withDirectives(10)));
        QVERIFY(!problemOf("a: b" + repeated(" %TAG", 1000)));
        QVERIFY(problemOf(withDirectives(1000)) == Problem::Syntax);
    }
};

const Suite<YamlTest> yamlSuite;

} // namespace bindery::test

#include "YamlTest.moc"
