package hsr.checking.fuzz;

import hsr.checking.scenes.Draw;
import hsr.checking.scenes.Specimen;
import hsr.harness.Entrant;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;

/**
 * Holds algorithms to a trusted peer on meshes of many small triangles, which is where hierarchies, clusters and
 * occlusion tests come into play. The reference takes over once a find has been shrunk.
 */
public final class MeshExamination implements Hunt.Examination {
    private final List<Examiner> examiners;
    private final int triangles;

    /** The peer of an entrant has to be another algorithm. */
    public MeshExamination(
            List<Entrant> entrants, UnaryOperator<Entrant> peerOf, double timeoutSeconds, int triangles) {
        examiners = entrants.stream()
                .map(entrant ->
                        new Examiner(entrant, new Oracle(peerOf.apply(entrant).algorithm()), timeoutSeconds))
                .toList();
        this.triangles = triangles;
    }

    @Override
    public Optional<Lead> of(Draw draw) {
        Specimen mesh = Specimen.mesh(draw, triangles);
        for (Examiner examiner : examiners) {
            Optional<Lead> lead = examiner.examine(Law.EQUALS_REFERENCE, draw, mesh);
            if (lead.isPresent()) {
                return lead;
            }
        }
        return Optional.empty();
    }
}
