// For an address that names nothing in this report, as a link into an older one may.
import { Empty, Heading } from "../ui/parts";
import { href } from "../ui/route";

export const Missing = ({ what, name }: { what: string; name: string | null }) => (
  <>
    <Heading title="Not in this report" />
    <Empty>
      This report has no {what} “{name}”. Search for a file above, or go to the{" "}
      <a href={href("")}>overview</a>.
    </Empty>
  </>
);
