package org.sweepbench.peers;

import java.util.LinkedHashMap;
import java.util.Map;
import org.sweepbench.bench.contender.Contender;
import org.sweepbench.bench.contender.ContenderSource;
import org.sweepbench.bench.contender.Contenders;

/** Adds the peers to the contenders, when this jar is on the class path. */
public final class Peers implements ContenderSource {
    @Override
    public Map<String, Contender> contenders() {
        Map<String, Contender> byName = new LinkedHashMap<>();
        byName.put(Contenders.OPENCV_FILL, field -> new OpenCvFloodFill(field));
        byName.put(Contenders.OPENCV_COMPONENTS, field -> new OpenCvComponents(field));
        byName.put(Contenders.IMAGEJ_FILL, field -> new ImageJFill(field));
        byName.put(Contenders.LEPTONICA_FILL, field -> new LeptonicaFill(field));
        byName.put(Contenders.LEPTONICA_STACK_FILL, field -> new LeptonicaStackFill(field));
        return byName;
    }
}
