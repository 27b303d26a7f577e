/** The usual names of those who use a product. */
const PEOPLE = new Set(
  `user administrator admin superadmin superuser sysadmin customer visitor guest member owner operator manager moderator
  editor author viewer reader player developer participant applicant employee student teacher patient buyer seller shopper
  subscriber reviewer approver tester person staff organizer organiser attendee driver rider passenger supervisor clerk
  technician engineer analyst instructor learner contributor maintainer borrower librarian doctor nurse cashier merchant
  vendor tenant caller requester coach receptionist accountant dispatcher courier guardian trainer publisher donor volunteer
  resident candidate recruiter supplier assignee auditor officer agent client contractor parent caregiver pharmacist
  landlord clinician therapist collaborator creator commenter coordinator director lead leader partner assistant actor
  professor physician hr`.split(/\s+/),
);

/** In the singular and in any letter case, also as the end of a name such as `Super_Admin`. */
export function isPerson(word: string): boolean {
  return PEOPLE.has(word.slice(word.lastIndexOf('_') + 1).toLowerCase());
}
