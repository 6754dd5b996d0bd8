#include "model/formats/wiki/SimpleYaml.h"

#include "model/formats/wiki/Yaml.h"
#include "tests/support/Suite.h"

#include <random>

namespace bindery::test {
namespace {

const std::string writtenByPk = "\ntype: Note\ntitle: 'a: b'\ntags:\n- x y\n- 7\nsources:\n- resource: /a:b\n  id: c\n"
                                "generated:\n  by: pk/1\n  all:\n    - z\nrevision: 1";

bool isSimple(std::string_view text)
{
    return wiki::SimpleYaml(text, [](const yaml_event_t&) {}).read();
}

// NOLINTNEXTLINE(misc-no-recursion): the trees are a few levels deep.
std::string dump(const wiki::Yaml& yaml, const wiki::YamlNode& node)
{
    auto text = '(' + node.text;
    for (const auto number : {static_cast<std::size_t>(node.kind), static_cast<std::size_t>(node.plain), node.begin,
                              node.end, node.height, std::size_t{node.firstUnsupported}})
        text += ' ' + std::to_string(number);
    for (const auto child : node.children)
        text += dump(yaml, yaml.node(child));
    return text + ')';
}

std::string treeOf(const std::string& text)
{
    const wiki::Yaml yaml(text, 0);
    return yaml.fault() ? "fault" : dump(yaml, *yaml.root());
}

} // namespace

class SimpleYamlTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void takesWhatPkWritesAndNoMore()
    {
        QVERIFY(isSimple(writtenByPk));
        QVERIFY(isSimple("type: Note\n"));
        for (const auto* text : {"", "a:", "a: b\n  c", "a: [b]", "a: é", "a: b\r\n", "a: &x b", "a: b\n#"})
            QVERIFY2(!isSimple(text), text);
    }

    void agreesWithLibyamlOnWhatItTakes()
    {
        const std::array<std::string_view, 26> pieces{"",   " ",   "  ", "\n", "\n  ", "\n- ", "- ",  "-", ":",
                                                      ": ", ":\n", "'",  "\"", "#",    "[",    "]",   ",", "? ",
                                                      "|",  "*",   "&",  "!",  "k",    "k: v", "...", "%"};
        std::minstd_rand random; // NOLINT(cert-msc32-c,cert-msc51-cpp): a failure must be repeatable.
        int taken = 0;
        for (int round = 0; round < 100'000; ++round) {
            auto text = writtenByPk;
            for (auto edits = 1 + (random() % 3); edits > 0; --edits) {
                const auto at = random() % text.size();
                const auto length = random() % 4;
                text.replace(at, length, pieces.at(random() % pieces.size()));
            }
            if (!isSimple(text))
                continue;
            ++taken;
            // A final comment changes no meaning, and sends the text to libyaml.
            QVERIFY2(treeOf(text) == treeOf(text + "\n#"), text.c_str());
        }
        QVERIFY(taken > 5000);
    }
};

const Suite<SimpleYamlTest> suite;

} // namespace bindery::test

#include "SimpleYamlTest.moc"
