package org.sweepbench.runner;

import java.nio.file.Path;
import java.util.List;

/** What a comparison asks of whoever reports on its folder. */
public interface Reporter {
    /** The files of the report that the folder holds now. */
    List<Path> files();

    /** Shows a first ranking, from the first round. */
    void preview();

    void publish();
}
