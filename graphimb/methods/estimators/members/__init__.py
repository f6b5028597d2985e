"""The members of the ensemble. A member is fitted into models that consist of plain arrays."""
