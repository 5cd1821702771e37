package hsr.checking.fuzz;

import hsr.checking.scenes.Dice;
import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.Entrant;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;

/**
 * Holds algorithms to the reference and to one other law for each draw. Now and then they are also held to each other,
 * and to a trusted peer, on a crowded scene.
 */
public final class AlgorithmExamination implements Hunt.Examination {
    private static final int DRAWS_FOR_EACH_CROWD = 40;

    private final List<Examiner> examiners;
    private final List<Examiner> withPeer;
    private final boolean isThorough;

    /** A thorough examination tries every law, and a crowd, on every draw. */
    public AlgorithmExamination(List<Entrant> entrants, Entrant peer, double timeoutSeconds, boolean isThorough) {
        Oracle oracle = new Oracle();
        examiners = entrants.stream()
                .map(entrant -> new Examiner(entrant, oracle, timeoutSeconds))
                .toList();
        withPeer = new ArrayList<>(examiners);
        if (entrants.stream().noneMatch(entrant -> entrant.label().equals(peer.label()))) {
            withPeer.add(new Examiner(peer, oracle, timeoutSeconds));
        }
        this.isThorough = isThorough;
    }

    @Override
    public Optional<Lead> of(Draw draw) {
        Dice dice = new Dice(draw.seed() + 1);
        List<Law> all = Arrays.stream(Law.values())
                .filter(law -> law.appliesTo(draw.kind()))
                .toList();
        Specimen specimen = draw.specimen();
        for (Law law : isThorough ? all : List.of(Law.EQUALS_REFERENCE, dice.among(all.subList(1, all.size())))) {
            for (Examiner examiner : examiners) {
                Optional<Lead> lead = examiner.examine(law, draw, specimen);
                if (lead.isPresent()) {
                    return lead;
                }
            }
        }
        return isThorough || dice.oneIn(DRAWS_FOR_EACH_CROWD)
                ? Examiner.examineTogether(withPeer, draw, Specimen.crowd(draw))
                : Optional.empty();
    }
}
