//! `blastmaze --generate`: the man page and shell completions, from the same definitions as `--help`.

use super::{Arguments, Outcome};
use clap::CommandFactory;
use clap_complete::Shell;
use clap_mangen::Man;
use std::io::{self, Write};

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum Form {
    Man,
    Bash,
    Fish,
    Zsh,
}

pub fn run(form: Form) -> Outcome {
    let shell = match form {
        Form::Man => return Ok(man_page(&mut io::stdout())?),
        Form::Bash => Shell::Bash,
        Form::Fish => Shell::Fish,
        Form::Zsh => Shell::Zsh,
    };
    // The generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut Arguments::command(), "blastmaze", &mut script);
    Ok(io::stdout().write_all(&script)?)
}

/// One page in the section for games, with each command's help in it.
fn man_page(out: &mut impl Write) -> io::Result<()> {
    let mut program = Arguments::command().disable_help_subcommand(true);
    program.build();
    let page = Man::new(program.clone()).section("6");
    for part in [
        Man::render_title,
        Man::render_name_section,
        Man::render_synopsis_section,
        Man::render_options_section,
    ] {
        part(&page, out)?;
    }
    let commands = program
        .get_subcommands_mut()
        .map(|command| (command.get_name().to_owned(), command.render_help().to_string()));
    let mut roff = clap_mangen::roff::Roff::new();
    let examples = super::EXAMPLES.trim_start_matches("Examples:\n").to_owned();
    for (heading, text) in commands.chain([("examples".to_owned(), examples)]) {
        roff.control("SH", [heading.to_uppercase().as_str()]).control("nf", []);
        roff.text([clap_mangen::roff::roman(text)]).control("fi", []);
    }
    roff.control("SH", ["SEE ALSO"])
        .text([clap_mangen::roff::roman("The manual, in /usr/share/doc/blastmaze.")]);
    roff.to_writer(out)
}
