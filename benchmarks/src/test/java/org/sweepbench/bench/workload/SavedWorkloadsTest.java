package org.sweepbench.bench.workload;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SavedWorkloadsTest {
    private static final Size SIZE = new Size(700, 500);

    @Test
    void savedWorkloadsAreTheGeneratedOnesAndStandInForNoOthers(@TempDir Path folder) throws IOException {
        List<Workload> generated = Workloads.largestOpenings("critical", SIZE, 7);
        SavedWorkloads.save("critical", SIZE, 7, folder);
        System.setProperty(UserBoard.FOLDER_PROPERTY, folder.toString());
        try {
            List<Workload> loaded = SavedWorkloads.load("critical", SIZE, 7).orElseThrow();
            assertThat(loaded).hasSize(3);
            for (int i = 0; i < loaded.size(); i++) {
                assertThat(loaded.get(i).field()).isDeepEqualTo(generated.get(i).field());
                assertThat(loaded.get(i).clicks()).isEqualTo(generated.get(i).clicks());
                assertThat(loaded.get(i).opens()).isEqualTo(generated.get(i).opens());
            }
            assertThat(SavedWorkloads.load("sparse", SIZE, 7)).isEmpty();
            assertThat(SavedWorkloads.load("critical", new Size(500, 700), 7)).isEmpty();
            assertThat(SavedWorkloads.load("critical", SIZE, 8)).isEmpty();
        } finally {
            System.clearProperty(UserBoard.FOLDER_PROPERTY);
        }
    }
}
