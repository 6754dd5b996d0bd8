#pragma once

#include <string_view>
#include <vector>

// The code of template engines: Templater, Obsidian's and QuickAdd's variables, Liquid, Jinja, Go, ERB, EJS, PHP and
// editor snippets. It runs before anything reads the YAML, so the rules of YAML do not apply to it.
namespace bindery::wiki {

/// Each piece of code with its delimiters, as views into `text`. One that is never closed ends with its line.
std::vector<std::string_view> findTemplateCode(std::string_view text);

/// Whether frontmatter that is not YAML belongs to a template, whose output may well be.
bool isTemplate(std::string_view path, std::string_view frontmatter);

} // namespace bindery::wiki
