#include "tests/repair/formats/wiki/HumanWiki.h"

#include <QByteArray>

#include <algorithm>
#include <random>

namespace bindery::test {
namespace {

using Texts = std::vector<std::string>;

class Author
{
public:
    Author(WikiKind kind, unsigned seed)
        : m_kind(kind)
        , m_random(seed)
        , m_folder(kind == WikiKind::Pk ? "wiki/" : "")
    {
    }

    HumanWiki write()
    {
        const Texts names{"anvil", "bellows", "clay", "damper", "ember"};
        for (const auto& name : names)
            writePage(name);
        m_path = m_folder + "index.md";
        save(m_kind == WikiKind::Pk ? pkIndex(names) : listIndex(names));
        if (m_kind == WikiKind::Pk)
            m_wiki.files["wiki/.index.lock"];
        else if (m_kind == WikiKind::Vault)
            m_wiki.files[".obsidian/app.json"] = "{}";
        else if (m_kind == WikiKind::Site)
            m_wiki.files["hugo.toml"];
        return std::move(m_wiki);
    }

private:
    bool oneIn(unsigned count) { return m_random() % count == 0; }
    std::string anyOf(const Texts& texts) { return texts[m_random() % texts.size()]; }

    std::string typed(const std::string& text)
    {
        m_wiki.writings.emplace(m_path, text);
        return text;
    }

    /// No two words are alike, so a word that is found is the one that was written.
    std::string word()
    {
        const auto stem = anyOf({"kiln", "Glaze", "größe", "窑", "ash"});
        return typed(stem + std::to_string(++m_words) + 'x');
    }

    std::string phrase()
    {
        const auto first = word();
        return first + ' ' + word();
    }

    std::string comment() { return typed("# " + phrase()); }

    std::string maybeComment()
    {
        if (!oneIn(4))
            return {};
        const auto space = anyOf({" ", "\t", "   "});
        return space + comment();
    }

    void save(std::string text)
    {
        if (oneIn(5))
            text = QByteArray::fromStdString(text).replace('\n', "\r\n").toStdString();
        m_wiki.files[m_path] = (oneIn(5) ? "\xEF\xBB\xBF" : "") + text;
    }

    std::string templateCode()
    {
        const auto inside = word();
        return typed(anyOf({"<% tp.date.now(\"" + inside + "\") + \": \" %>",
                            "Day: {{ " + inside + " | date: \"%Y\" }}", "Day: {% print '" + inside + "\\n' %}",
                            "Day: ${1:" + inside + "}", "Day: <?= \"" + inside + "\" ?>"}));
    }

    std::string textField(const std::string& key)
    {
        if (oneIn(14)) {
            m_isClear = false;
            return key + ": " + templateCode() + '\n';
        }
        auto value = phrase();
        const bool hasColon = oneIn(3);
        if (hasColon) {
            value += anyOf({": ", ": \"so\" ", ": C:\\", ": it's "});
            value += word();
        }
        m_fields[key] = {value};
        const auto* quote = !hasColon && oneIn(3) ? "'" : "";
        return key + ": " + quote + value + quote + maybeComment() + '\n';
    }

    std::string tagsField(const Texts& tags)
    {
        const auto joined = [&](const std::string& separator) {
            std::string text;
            for (const auto& tag : tags)
                text += (text.empty() ? "" : separator) + tag;
            return text;
        };
        switch (m_random() % 5) {
        case 0:
            return "tags: [" + joined(", ") + ']' + maybeComment() + '\n';
        case 1:
            return "tags:\n" + comment() + "\n- " + joined("\n- ") + '\n';
        case 2:
            return "tags:" + maybeComment() + "\n  - " + joined("\n  - ") + '\n';
        case 3:
            return "tags: |-" + maybeComment() + "\n  " + joined("\n  ") + '\n';
        default:
            const auto separator = anyOf({", ", " ", "，", "; ", "、", " | ", "/", "\u3000", " & "});
            return "tags: " + joined(separator) + maybeComment() + '\n';
        }
    }

    std::string frontmatter(const std::string& name)
    {
        m_fields = {{"type", {"Reference"}}, {"id", {name}}};
        m_isClear = true;
        auto text = "type: Reference\nid: " + name + '\n';
        text += textField("title");
        if (oneIn(2))
            text += textField("description");
        if (oneIn(4))
            text += comment() + '\n';
        Texts tags(1 + (m_random() % 2));
        std::ranges::generate(tags, [&] { return word(); });
        m_fields["tags"] = tags;
        text += tagsField(tags);
        // A merge repeats a key, with the same value or another.
        if (oneIn(4))
            text += tagsField(tags);
        if (oneIn(5))
            text += "id: " + name + maybeComment() + '\n';
        if (oneIn(12)) {
            m_fields["title"] = {word()};
            text += "title: " + m_fields["title"].front() + '\n';
        }
        return "---\n" + text + "---\n";
    }

    void writePage(const std::string& name)
    {
        m_path = m_folder + name + ".md";
        auto text = frontmatter(name);
        if (oneIn(10)) {
            m_isClear = false;
            text = oneIn(2) ? "```yaml\n" + text + "```\n" : phrase() + '\n' + text;
        }
        save(text + '\n' + phrase() + '\n');
        if (m_isClear)
            m_wiki.meanings[m_path] = m_fields;
        m_titles[name] = m_fields.contains("title") ? m_fields["title"].front() : name;
    }

    std::string pkIndex(const Texts& names)
    {
        std::string text = "---\nokf_version: \"0.2\"\n---\n\n# Wiki Index\n\n## Reference\n\n";
        for (const auto& name : names) {
            const auto line = "* [" + m_titles[name] + "](/" + name + ".md)";
            for (auto copies = m_random() % 3; copies > 0; --copies)
                text += line + '\n';
        }
        if (oneIn(3))
            text += "* [Gone](/gone.md)\n";
        if (oneIn(2))
            return text;
        const auto name = anyOf(names);
        const auto link = "](/" + name + ".md)";
        const auto line = "* [" + m_titles[name] + link;
        const auto note = phrase();
        return text
               + anyOf({'\n' + note + '\n', "\n## " + note + "\n\n" + line + '\n',
                        line + '\n' + line + " - " + note + '\n', line + " (" + note + ")\n",
                        "  * [" + note + link + '\n', "* [ ] " + note, "<!-- " + note + " -->\n"});
    }

    std::string listLine(const std::string& bullet, const std::string& name)
    {
        const auto capital = static_cast<char>(name.front() - 'a' + 'A') + name.substr(1);
        const auto target = anyOf({name + ".md", name + ".md", "./" + name + ".md", capital + ".md", name + "\\.md",
                                   '/' + name + '/', name + "-to-come.md", '<' + capital + ".md>"});
        auto line = bullet + '[' + phrase() + "](" + target;
        line += oneIn(6) ? " \"" + word() + "\")" : ")";
        line += oneIn(2) ? " - " + phrase() : "";
        return line + '\n';
    }

    std::string listIndex(const Texts& names)
    {
        std::string text = m_kind == WikiKind::Declared ? "---\nokf_version: \"0.2\"\n---\n\n" : "";
        const auto bullet = anyOf({"- ", "* ", "1. "});
        for (const auto& name : names) {
            if (oneIn(3)) {
                text += anyOf({"\n## ", "\n", "\n> "});
                text += phrase() + "\n\n";
            }
            if (oneIn(5))
                continue;
            const auto line = listLine(bullet, name);
            text += line + (oneIn(4) ? line : "");
            if (oneIn(6))
                text += "   " + listLine(bullet, name);
        }
        return text;
    }

    WikiKind m_kind;
    std::mt19937 m_random;
    std::string m_folder;
    HumanWiki m_wiki;
    std::map<std::string, std::string> m_titles;
    int m_words = 0;
    // Of the file that is being written.
    std::string m_path;
    HumanWiki::Fields m_fields;
    bool m_isClear = true;
};

} // namespace

HumanWiki makeHumanWiki(WikiKind kind, unsigned seed)
{
    return Author(kind, seed).write();
}

} // namespace bindery::test
