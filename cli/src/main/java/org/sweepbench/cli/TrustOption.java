package org.sweepbench.cli;

import picocli.CommandLine.Option;

/** For every command that runs a solution. */
final class TrustOption {
    @Option(
            names = "--trust",
            description = "The solutions are your own: let them use files, processes, reflection and the engine.")
    boolean given;
}
